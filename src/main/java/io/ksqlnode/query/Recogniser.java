package io.ksqlnode.query;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import io.ksqlnode.format.Appearance;
import io.ksqlnode.format.Encoding.Part;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.RegisteredJson;
import io.ksqlnode.format.UnavailableException;
import io.ksqlnode.format.Utf8;
import io.ksqlnode.format.registry.SchemaRegistry;
import io.ksqlnode.query.output.Output;
import io.ksqlnode.type.Text;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import org.apache.kafka.common.header.Headers;

/** Tells the format of a key or a value that no statement declares, and reads it. */
final class Recogniser {
  private static final JsonFactory JSON = new JsonFactory();
  private static final long SMALL = 1L << 53;

  /** The years 2001 to 2100. A number in this range at the end of a key is taken for a window. */
  private static final long EARLIEST_WINDOW = 978_307_200_000L;

  private static final long LATEST_WINDOW = 4_102_444_800_000L;

  private final RegisteredJson registered;
  private final Output output;
  private boolean registryIsDown;

  /** Bytes as text, which is either a JSON document on one line or plain. */
  record Content(String format, Text text, boolean json) {
    Content(String format, Object text, boolean json) {
      this(format, Text.of(text.toString()), json);
    }
  }

  Recogniser(SchemaRegistry registry, Output output) {
    registered = new RegisteredJson(registry);
    this.output = output;
  }

  /** A key, which may end in a window's start, or in a session's end and start. */
  Content key(byte[] bytes, Headers headers) {
    int length = bytes.length;
    StringBuilder window = new StringBuilder();
    for (int bound = 0; bound < 2 && endsInTime(bytes, length); bound++) {
      length -= Long.BYTES;
      window.append(bound == 0 ? '@' : '/').append(ByteBuffer.wrap(bytes).getLong(length));
    }
    if (length == bytes.length) {
      return read(bytes, Part.KEY, headers);
    }
    Content key = read(Arrays.copyOf(bytes, length), Part.KEY, headers);
    return new Content("WINDOWED(" + key.format + ")", "[" + key.text + window + "]", false);
  }

  Content read(byte[] bytes, Part part, Headers headers) {
    return byRegistry(bytes, part, headers).orElseGet(() -> byAppearance(bytes));
  }

  private static boolean endsInTime(byte[] bytes, int length) {
    long time = length > Long.BYTES ? ByteBuffer.wrap(bytes).getLong(length - Long.BYTES) : 0;
    return time >= EARLIEST_WINDOW && time <= LATEST_WINDOW;
  }

  private Optional<Content> byRegistry(byte[] bytes, Part part, Headers headers) {
    if (registryIsDown) {
      return Optional.empty();
    }
    try {
      return registered
          .decode(bytes, part, headers)
          .map(decoded -> new Content(decoded.format(), decoded.value(), true));
    } catch (FormatException notRegistered) {
      return Optional.empty();
    } catch (UnavailableException outage) {
      registryIsDown = true;
      output.remark("warning: records with a schema are shown as bytes: " + outage.getMessage());
      return Optional.empty();
    }
  }

  static Content byAppearance(byte[] bytes) {
    Text text = new Text(bytes, 0, bytes.length);
    if (bytes.length > 0 && bytes[0] == '{' && isJson(bytes)) {
      return new Content("JSON", oneLine(bytes), true);
    }
    return switch (Appearance.of(bytes, bytes.length)) {
      case JSON, JSON_STRING ->
          isJson(bytes)
              ? new Content("JSON", oneLine(bytes), true)
              : new Content("KAFKA_STRING", text, false);
      case EMPTY, NUMBER, TEXT -> new Content("KAFKA_STRING", text, false);
      case FOUR_BYTES -> new Content("KAFKA_INT", ByteBuffer.wrap(bytes).getInt(), true);
      case EIGHT_BYTES -> eightBytes(ByteBuffer.wrap(bytes).getLong());
      case REGISTRY_JSON, REGISTRY_BINARY ->
          hex("SCHEMA_ID_" + ByteBuffer.wrap(bytes).getInt(1), bytes);
      case UTF_16, GZIP, AVRO_FILE, BINARY -> hex("BYTES", bytes);
    };
  }

  /** The bits of a DOUBLE of an ordinary size would be an enormous BIGINT. */
  private static Content eightBytes(long bits) {
    double number = Double.longBitsToDouble(bits);
    return Math.abs(number) > 1.0 / SMALL && Math.abs(number) < SMALL
        ? new Content("KAFKA_DOUBLE", number, true)
        : new Content("KAFKA_BIGINT", bits, true);
  }

  private static Content hex(String format, byte[] bytes) {
    return new Content(format, "0x" + HexFormat.of().formatHex(bytes), false);
  }

  private static boolean isJson(byte[] bytes) {
    // Jackson would take zero bytes at the start for UTF-16.
    if (bytes.length < 2 || bytes[1] == 0 || !Utf8.isValid(bytes, 0, bytes.length)) {
      return false;
    }
    try (JsonParser parser = JSON.createParser(bytes)) {
      parser.nextToken();
      return parser.skipChildren().nextToken() == null;
    } catch (IOException malformed) {
      return false;
    }
  }

  /** In valid JSON a line break or a tab can only be a space between tokens. */
  private static Text oneLine(byte[] json) {
    for (int at = 0; at < json.length; at++) {
      if (json[at] >= 0 && json[at] < ' ') {
        json[at] = ' ';
      }
    }
    return new Text(json, 0, json.length);
  }
}
