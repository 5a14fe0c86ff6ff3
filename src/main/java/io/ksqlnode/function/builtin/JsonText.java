package io.ksqlnode.function.builtin;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import io.ksqlnode.function.FunctionException;
import io.ksqlnode.type.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Jackson's parser and generator over the bytes of a STRING. */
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

  /** Writes one document. */
  interface Writing {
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

  static Text written(Writing writing) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JsonGenerator generator = FACTORY.createGenerator(bytes)) {
      writing.to(generator);
    }
    return new Text(bytes.toByteArray(), 0, Limits.bytes(bytes.size()));
  }
}
