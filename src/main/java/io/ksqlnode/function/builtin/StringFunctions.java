package io.ksqlnode.function.builtin;

import io.ksqlnode.function.Sql;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.Slice;
import io.ksqlnode.type.Text;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Functions that measure, cut and join strings and bytes. */
public final class StringFunctions {
  private static final Blob NO_BYTES = Blob.of(new byte[0]);

  private StringFunctions() {}

  @Sql({"LEN(text STRING) -> INT", "LEN(bytes BYTES) -> INT"})
  @Sql.Doc(text = "The number of characters or bytes.", example = "LEN('größe')", result = "5")
  public static int length(Slice value) {
    return Slices.units(value);
  }

  @Sql({
    "SUBSTRING(text STRING, start INT) -> STRING",
    "SUBSTRING(bytes BYTES, start INT) -> BYTES"
  })
  public static Slice substring(Slice value, int start) {
    return Slices.part(value, offsetOf(value, start), value.length());
  }

  @Sql({
    "SUBSTRING(text STRING, start INT, length INT) -> STRING",
    "SUBSTRING(bytes BYTES, start INT, length INT) -> BYTES"
  })
  @Sql.Doc(
      text = "The part from `start` on, counted from 1. A negative start counts from the end.",
      example = "SUBSTRING('stream', 2, 3)",
      result = "'tre'")
  public static Slice substring(Slice value, int start, int length) {
    int from = offsetOf(value, start);
    return Slices.part(value, from, Slices.advance(value, from, Math.max(length, 0)));
  }

  private static int offsetOf(Slice value, int position) {
    int skipped = position < 0 ? Slices.units(value) + position : position - 1;
    return Slices.advance(value, 0, Math.max(skipped, 0));
  }

  @Sql("CONCAT(parts STRING...) -> STRING")
  @Sql.Doc(
      text = "Joins its arguments, leaving out NULLs.",
      example = "CONCAT('a', NULL, 'b')",
      result = "'ab'")
  public static Slice concat(@Nullable Text... parts) {
    return Slices.join(Text.EMPTY, Arrays.asList(parts));
  }

  @Sql("CONCAT(parts BYTES...) -> BYTES")
  public static Slice concatBytes(@Nullable Blob... parts) {
    return Slices.join(NO_BYTES, Arrays.asList(parts));
  }

  @Sql({
    "CONCAT_WS(separator STRING, parts STRING...) -> STRING",
    "CONCAT_WS(separator BYTES, parts BYTES...) -> BYTES"
  })
  @Sql.Doc(
      text = "Joins the parts with a separator between them, leaving out NULLs.",
      example = "CONCAT_WS('-', 'a', NULL, 'b')",
      result = "'a-b'")
  public static Slice concatWithSeparator(Slice separator, @Nullable Slice... parts) {
    return Slices.join(separator, Arrays.asList(parts));
  }

  @Sql("TRIM(text STRING) -> STRING")
  @Sql.Doc(
      text = "Removes spaces and control characters from both ends.",
      example = "TRIM('  a b ')",
      result = "'a b'")
  public static Text trim(Text text) {
    byte[] array = text.array();
    int from = text.offset();
    int to = text.end();
    while (from < to && (array[from] & 0xFF) <= ' ') {
      from++;
    }
    while (from < to && (array[to - 1] & 0xFF) <= ' ') {
      to--;
    }
    return new Text(array, from, to - from);
  }

  @Sql({
    "LPAD(text STRING, length INT, padding STRING) -> STRING",
    "LPAD(bytes BYTES, length INT, padding BYTES) -> BYTES"
  })
  @Sql.Doc(
      text =
          "Pads the start, or cuts the end, to reach a length. NULL if the length is negative or the padding empty.",
      example = "LPAD('7', 3, '0')",
      result = "'007'")
  public static @Nullable Slice padLeft(Slice value, int length, Slice padding) {
    return pad(value, length, padding, true);
  }

  @Sql({
    "RPAD(text STRING, length INT, padding STRING) -> STRING",
    "RPAD(bytes BYTES, length INT, padding BYTES) -> BYTES"
  })
  @Sql.Doc(
      text =
          "Pads or cuts the end to reach a length. NULL if the length is negative or the padding empty.",
      example = "RPAD('a', 4, 'xy')",
      result = "'axyx'")
  public static @Nullable Slice padRight(Slice value, int length, Slice padding) {
    return pad(value, length, padding, false);
  }

  private static @Nullable Slice pad(Slice value, int length, Slice padding, boolean left) {
    if (length < 0 || padding.length() == 0) {
      return null;
    }
    int missing = length - Slices.units(value);
    if (missing <= 0) {
      return Slices.part(value, 0, Slices.advance(value, 0, length));
    }
    int units = Slices.units(padding);
    long fill =
        (long) (missing / units) * padding.length() + Slices.advance(padding, 0, missing % units);
    byte[] padded = new byte[Limits.bytes(fill + value.length())];
    Slices.copy(value, padded, left ? (int) fill : 0);
    int start = left ? 0 : value.length();
    for (int i = 0; i < fill; i++) {
      padded[start + i] = padding.array()[padding.offset() + i % padding.length()];
    }
    return Slices.like(value, padded);
  }

  @Sql("ELT(position INT, choices STRING...) -> STRING")
  @Sql.Doc(
      text = "The choice at a position, counted from 1, or NULL if there is none.",
      example = "ELT(2, 'a', 'b')",
      result = "'b'")
  public static @Nullable Text elt(int position, @Nullable Text... choices) {
    return position >= 1 && position <= choices.length ? choices[position - 1] : null;
  }

  @Sql("FIELD(text STRING, choices STRING...) -> INT")
  @Sql.Doc(
      text =
          "The position of a string among the choices, from 1. It is 0 if the string is NULL or not among them.",
      example = "FIELD('b', 'a', 'b')",
      result = "2")
  public static int field(@Nullable Text text, @Nullable Text... choices) {
    return text == null ? 0 : Arrays.asList(choices).indexOf(text) + 1;
  }

  @Sql(value = "UUID() -> STRING", deterministic = false)
  @Sql.Doc(
      text = "A random UUID, or the one that 16 bytes spell.",
      example = "LEN(UUID())",
      result = "36")
  public static Text uuid() {
    return Text.of(UUID.randomUUID().toString());
  }

  @Sql("UUID(bytes BYTES) -> STRING")
  public static Text uuid(Blob bytes) {
    ByteBuffer buffer = BytesFunctions.exactly(2 * Long.BYTES, bytes);
    return Text.of(new UUID(buffer.getLong(), buffer.getLong()).toString());
  }
}
