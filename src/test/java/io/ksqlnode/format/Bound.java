package io.ksqlnode.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.ksqlnode.format.Encoding.Part;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.jspecify.annotations.Nullable;

/** A format with one reader and one writer, used as a query would: again, and at an offset. */
public final class Bound {
  public static final Formats FORMATS = new Formats(List.of());

  private final RowReader reader;
  private final RowWriter writer;
  private final Row row;

  public Bound(Encoding encoding, List<Field> wanted) {
    Codec codec = FORMATS.codec(encoding);
    this.reader = codec.reader(wanted, 1);
    this.writer = codec.writer(1);
    this.row = new Row(1 + wanted.size());
  }

  public static Bound of(String format, Part part, Field... fields) {
    return new Bound(encoding(format, part, Map.of(), fields), List.of(fields));
  }

  public static Encoding encoding(
      String format, Part part, Map<String, String> options, Field... fields) {
    boolean wrapped = FORMATS.named(format).orElseThrow().wrapping().byDefault(part, fields.length);
    return new Encoding(format, "topic", part, List.of(fields), wrapped, options);
  }

  /** The wanted columns, or null for a null record. */
  public @Nullable List<@Nullable Object> read(byte[] bytes, int length) {
    boolean present = reader.read(bytes, length, new RecordHeaders(), row);
    return present ? row.values().subList(1, row.width()) : null;
  }

  public @Nullable List<@Nullable Object> read(byte[] bytes) {
    return read(bytes, bytes.length);
  }

  public @Nullable List<@Nullable Object> read(String text) {
    return read(text.getBytes(UTF_8));
  }

  public byte @Nullable [] write(@Nullable Object... values) {
    Row shifted = new Row(1 + values.length);
    shifted.setFrom(1, Row.of(values), 0, values.length);
    return writer.write(shifted);
  }

  public @Nullable String writeText(@Nullable Object... values) {
    byte[] bytes = write(values);
    return bytes == null ? null : new String(bytes, UTF_8);
  }

  /** A list that may hold NULL, as an ARRAY or a STRUCT does. */
  public static List<@Nullable Object> values(@Nullable Object... values) {
    return Arrays.asList(values);
  }
}
