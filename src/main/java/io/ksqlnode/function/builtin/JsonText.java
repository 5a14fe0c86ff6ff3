package io.ksqlnode.function.builtin;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import io.ksqlnode.function.FunctionException;
import io.ksqlnode.function.operator.ValueText;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import io.ksqlnode.type.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** JSON held in a STRING: how it is read, and how values are written as it. */
final class JsonText {
  private static final JsonFactory FACTORY =
      new JsonFactoryBuilder()
          .disable(JsonFactory.Feature.CHARSET_DETECTION)
          .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
          .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
          .build();

  private JsonText() {}

  /** Reads something from a parser that stands at a document's first token. */
  interface Reading<T> {
    @Nullable T from(JsonParser parser) throws IOException;
  }

  private interface Writing {
    void to(JsonGenerator generator) throws IOException;
  }

  /** Gives null for a blank document. Jackson's messages quote the text, so they are dropped. */
  static <T> @Nullable T read(Text json, Reading<T> reading) {
    try (JsonParser parser = FACTORY.createParser(json.array(), json.offset(), json.length())) {
      return parser.nextToken() == null ? null : reading.from(parser);
    } catch (IOException | NumberFormatException e) {
      throw new FunctionException("the text is not JSON");
    }
  }

  /** The value at the parser without white space, and with its numbers as they were written. */
  static Text copy(JsonParser parser) throws IOException {
    if (parser.currentToken().isNumeric()) {
      return Text.of(parser.getText());
    }
    return written(
        generator -> {
          do {
            if (parser.currentToken().isNumeric()) {
              generator.writeNumber(parser.getText());
            } else {
              generator.copyCurrentEvent(parser);
            }
          } while (!generator.getOutputContext().inRoot() && parser.nextToken() != null);
        });
  }

  static Text of(@Nullable Object value, SqlType type) {
    try {
      return written(generator -> write(value, type, generator));
    } catch (IOException e) {
      throw new FunctionException("the value is nested too deeply for JSON");
    }
  }

  private static Text written(Writing writing) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JsonGenerator generator = FACTORY.createGenerator(bytes)) {
      writing.to(generator);
    }
    return new Text(bytes.toByteArray(), 0, Limits.bytes(bytes.size()));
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
