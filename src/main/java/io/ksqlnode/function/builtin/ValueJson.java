package io.ksqlnode.function.builtin;

import com.fasterxml.jackson.core.JsonGenerator;
import io.ksqlnode.function.FunctionException;
import io.ksqlnode.function.operator.ValueText;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import io.ksqlnode.type.Text;
import java.io.IOException;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A value as TO_JSON_STRING writes it. */
final class ValueJson {
  private ValueJson() {}

  static Text of(@Nullable Object value, SqlType type) {
    try {
      return JsonText.written(generator -> write(value, type, generator));
    } catch (IOException e) {
      throw new FunctionException("the value is nested too deeply for JSON");
    }
  }

  private static void write(@Nullable Object value, SqlType type, JsonGenerator out)
      throws IOException {
    if (value == null) {
      out.writeNull();
    } else if (type instanceof ArrayType array) {
      out.writeStartArray();
      for (Object element : (List<?>) value) {
        write(element, array.element(), out);
      }
      out.writeEndArray();
    } else if (type instanceof MapType map) {
      out.writeStartObject();
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        out.writeFieldName(plain(entry.getKey(), map.key()));
        write(entry.getValue(), map.value(), out);
      }
      out.writeEndObject();
    } else if (type instanceof StructType struct) {
      out.writeStartObject();
      for (int i = 0; i < struct.fields().size(); i++) {
        out.writeFieldName(struct.fields().get(i).name());
        write(((List<?>) value).get(i), struct.fields().get(i).type(), out);
      }
      out.writeEndObject();
    } else if (value instanceof Double number) {
      out.writeNumber(number);
    } else if (type.kind().isNumeric() || value instanceof Boolean) {
      out.writeRawValue(plain(value, type));
    } else {
      out.writeString(plain(value, type));
    }
  }

  /** CAST would leave out a time's seconds where they are 0, and its milliseconds always. */
  private static String plain(@Nullable Object value, SqlType type) {
    return type.equals(SqlType.TIME) && value instanceof Integer millis
        ? DateTimeFormatter.ISO_LOCAL_TIME.format(Intervals.toDateTime(millis))
        : ValueText.of(type, value);
  }
}
