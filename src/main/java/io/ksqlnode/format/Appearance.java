package io.ksqlnode.format;

import java.util.stream.IntStream;

/** What bytes look like, for PRINT, and for naming the likely cause when they cannot be read. */
public enum Appearance {
  EMPTY("nothing at all"),
  REGISTRY_JSON("JSON with a registry header", "JSON_SR"),
  REGISTRY_BINARY("Avro or Protobuf with a registry header", "AVRO", "PROTOBUF"),
  JSON("JSON", "JSON"),
  JSON_STRING("a JSON string", "JSON", "DELIMITED"),
  NUMBER("a number as text", "JSON", "DELIMITED"),
  UTF_16("UTF-16 text"),
  GZIP("gzip"),
  AVRO_FILE("an Avro container file"),
  TEXT("plain text", "DELIMITED"),
  FOUR_BYTES("a KAFKA INT"),
  EIGHT_BYTES("a KAFKA BIGINT or DOUBLE"),
  BINARY("binary data", "AVRO", "PROTOBUF", "PROTOBUF_NOSR");

  private static final int REGISTRY_HEADER = 5;

  private final String description;
  private final String formats;

  Appearance(String description, String... formats) {
    this.description = description;
    this.formats = " " + String.join(" ", formats) + " ";
  }

  /** A guess from the first {@code length} bytes. */
  public static Appearance of(byte[] bytes, int length) {
    if (length == 0) {
      return EMPTY;
    }
    if (isText(bytes, 0, length)) {
      return ofText(bytes, 0, length);
    }
    if (startsWith(bytes, length, 0x1F, 0x8B, 8)) {
      return GZIP;
    }
    if (startsWith(bytes, length, 'O', 'b', 'j', 1)) {
      return AVRO_FILE;
    }
    if (startsWith(bytes, length, 0xFF, 0xFE) || startsWith(bytes, length, 0xFE, 0xFF)) {
      return UTF_16;
    }
    if (bytes[0] == 0 && length > REGISTRY_HEADER) {
      if (isText(bytes, REGISTRY_HEADER, length)
          && ofText(bytes, REGISTRY_HEADER, length) != TEXT) {
        return REGISTRY_JSON;
      }
      if (length != Long.BYTES) {
        return REGISTRY_BINARY;
      }
    }
    return length == Integer.BYTES ? FOUR_BYTES : length == Long.BYTES ? EIGHT_BYTES : BINARY;
  }

  /** The failure to read these bytes, with its likely cause if they look like another format. */
  public static FormatException explain(String problem, String format, byte[] bytes, int length) {
    Appearance appearance = of(bytes, length);
    if (appearance.formats.contains(" " + format + " ")) {
      return new FormatException(problem);
    }
    return new FormatException(
        problem
            + "; this looks like "
            + appearance.description
            + ", and the source says "
            + format);
  }

  private static Appearance ofText(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to - 1 && bytes[at] >= 0 && bytes[at] <= ' ') {
      at++;
    }
    if (bytes[at] == '{' || bytes[at] == '[') {
      return JSON;
    }
    if (IntStream.range(at, to).allMatch(i -> "0123456789+-.eE".indexOf(bytes[i]) >= 0)) {
      return NUMBER;
    }
    return bytes[at] == '"' && bytes[to - 1] == '"' ? JSON_STRING : TEXT;
  }

  private static boolean isText(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at++) {
      int next = bytes[at] & 0xFF;
      if (next < ' ' && !Character.isWhitespace(next)) {
        return false;
      }
    }
    return Utf8.isValid(bytes, from, to);
  }

  private static boolean startsWith(byte[] bytes, int length, int... prefix) {
    return length >= prefix.length
        && IntStream.range(0, prefix.length).allMatch(i -> bytes[i] == (byte) prefix[i]);
  }
}
