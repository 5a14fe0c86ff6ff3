package io.ksqlnode.format.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.core.io.NumberOutput;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import io.ksqlnode.type.Text;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes boxed values of one SQL type as JSON. */
@FunctionalInterface
interface ValueWriter {
  void write(Object value, ByteSink out);

  default void writeNullable(@Nullable Object value, ByteSink out) {
    if (value == null) {
      writeAscii("null", out);
    } else {
      write(value, out);
    }
  }

  static ValueWriter of(SqlType type) {
    return switch (type.kind()) {
      case BOOLEAN, DECIMAL, NULL -> (value, out) -> writeAscii(value.toString(), out);
      case INTEGER, BIGINT, DATE, TIME, TIMESTAMP ->
          (value, out) -> writeLong(((Number) value).longValue(), out);
      case DOUBLE -> (value, out) -> writeDouble((Double) value, out);
      case STRING -> (value, out) -> JsonStrings.write((Text) value, out);
      case BYTES -> (value, out) -> writeAscii("\"" + value + "\"", out);
      case ARRAY -> ofArray(of(((ArrayType) type).element()));
      case MAP -> ofMap(of(((MapType) type).value()));
      case STRUCT -> ofStruct(((StructType) type).fields());
    };
  }

  static ValueWriter[] of(List<Field> fields) {
    return fields.stream().map(field -> of(field.type())).toArray(ValueWriter[]::new);
  }

  /** What comes before each field's value: a comma if need be, its name and a colon. */
  static byte[][] labels(List<Field> fields) {
    byte[][] labels = new byte[fields.size()][];
    ByteSink out = new ByteSink();
    for (int i = 0; i < labels.length; i++) {
      writeLabel(i, Text.of(fields.get(i).name()), out.reset());
      labels[i] = out.toByteArray();
    }
    return labels;
  }

  static void writeLong(long value, ByteSink out) {
    byte[] bytes = out.reserve("-9223372036854775808".length());
    out.size(NumberOutput.outputLong(value, bytes, out.size()));
  }

  /** JSON has no number for NaN or an infinity, so those are strings. */
  static void writeDouble(double value, ByteSink out) {
    writeAscii(
        Double.isFinite(value) ? NumberOutput.toString(value, true) : "\"" + value + "\"", out);
  }

  private static ValueWriter ofArray(ValueWriter elementWriter) {
    return (value, out) -> {
      out.writeByte('[');
      int index = 0;
      for (Object element : (List<?>) value) {
        writeComma(index++, out);
        elementWriter.writeNullable(element, out);
      }
      out.writeByte(']');
    };
  }

  private static ValueWriter ofMap(ValueWriter valueWriter) {
    return (value, out) -> {
      out.writeByte('{');
      int index = 0;
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        Object key = entry.getKey();
        writeLabel(index++, key instanceof Text text ? text : Text.of(String.valueOf(key)), out);
        valueWriter.writeNullable(entry.getValue(), out);
      }
      out.writeByte('}');
    };
  }

  private static ValueWriter ofStruct(List<Field> fields) {
    byte[][] labels = labels(fields);
    ValueWriter[] writers = of(fields);
    return (value, out) -> {
      out.writeByte('{');
      for (int i = 0; i < labels.length; i++) {
        out.write(labels[i]);
        writers[i].writeNullable(((List<?>) value).get(i), out);
      }
      out.writeByte('}');
    };
  }

  private static void writeLabel(int index, Text name, ByteSink out) {
    writeComma(index, out);
    JsonStrings.write(name, out);
    out.writeByte(':');
  }

  private static void writeComma(int index, ByteSink out) {
    if (index > 0) {
      out.writeByte(',');
    }
  }

  private static void writeAscii(String text, ByteSink out) {
    out.write(text.getBytes(ISO_8859_1));
  }
}
