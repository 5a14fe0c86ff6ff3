package io.ksqlnode.format.json;

import static io.ksqlnode.format.json.JsonTrees.EXACT;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.Utf8;
import io.ksqlnode.type.Text;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Optional;
import java.util.StringJoiner;

/** The rare JSON that Jackson has to read and write again before it is of use. */
final class Respelling {
  private Respelling() {}

  /** The document as plain UTF-8, if it has a byte order mark or another encoding that is valid. */
  static Optional<byte[]> asUtf8(byte[] bytes, int from) {
    boolean wideOrMarked = bytes.length - from > 1 && (bytes[from] <= 0 || bytes[from + 1] == 0);
    if (!wideOrMarked && Utf8.isValid(bytes, from, bytes.length)) {
      return Optional.empty();
    }
    StringWriter text = new StringWriter();
    try (JsonParser in = EXACT.createParser(bytes, from, bytes.length - from);
        JsonGenerator out = EXACT.createGenerator(text)) {
      for (JsonToken token = in.nextToken(); token != null; token = in.nextToken()) {
        if (token.isNumeric()) {
          out.writeNumber(in.getText());
        } else {
          out.copyCurrentEvent(in);
        }
      }
    } catch (IOException e) {
      return Optional.empty();
    }
    return Optional.of(Text.of(text.toString()).bytes());
  }

  /** What a STRING column makes of a checked value that is not a string. */
  static Text asString(byte[] bytes, int from, int to) {
    if (isSpeltOneWay(bytes, from, to)) {
      return new Text(bytes, from, to - from);
    }
    try {
      return Text.of(asString(EXACT.readTree(bytes, from, to - from)));
    } catch (IOException | NumberFormatException e) {
      throw new FormatException("the value has no form as a STRING");
    }
  }

  private static String asString(JsonNode tree) {
    if (!tree.isArray()) {
      return tree.isObject() ? tree.toString() : tree.asText();
    }
    StringJoiner elements = new StringJoiner(", ", "[", "]");
    for (JsonNode element : tree) {
      elements.add(asString(element));
    }
    return elements.toString();
  }

  /** Whether it is a boolean, or nothing but digits. */
  private static boolean isSpeltOneWay(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && Character.isDigit(bytes[at])) {
      at++;
    }
    return at == to || bytes[from] == 't' || bytes[from] == 'f';
  }
}
