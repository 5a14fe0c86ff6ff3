package io.ksqlnode.testing;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.SourceFile;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.Suggestions;
import java.util.List;

/** Reads the JSON of tests, keeping every digit, and checks the shape of what it read. */
final class Json {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .enable(
              DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS,
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .build();

  private Json() {}

  static JsonNode parse(SourceFile file) {
    try {
      return MAPPER.readTree(file.text());
    } catch (JacksonException malformed) {
      JsonLocation location = malformed.getLocation();
      int at =
          location == null
              ? 0
              : (int) Math.max(0, Math.min(location.getCharOffset(), file.text().length()));
      // What follows is advice for programmers who use Jackson.
      String reason =
          malformed
              .getOriginalMessage()
              .replaceFirst(
                  "(?s)( \\((start marker|for \\w+ starting|bound as)|, from `|: enable `).*", "");
      throw Diagnostic.error("invalid-json", reason, new Span(file, at, at)).exception();
    }
  }

  /** The elements of a list that may be absent. */
  static List<JsonNode> list(JsonNode parent, String field) {
    JsonNode list = parent.path(field);
    if (parent.hasNonNull(field) && !list.isArray()) {
      throw new TestFailure("\"" + field + "\" must be a list, but is " + list);
    }
    return list.valueStream().toList();
  }

  static String text(JsonNode parent, String field) {
    if (!parent.path(field).isTextual()) {
      throw new TestFailure("\"" + field + "\" must be a string in " + parent);
    }
    return parent.get(field).asText();
  }

  static long number(JsonNode parent, String field) {
    if (!parent.path(field).isIntegralNumber() || !parent.get(field).canConvertToLong()) {
      throw new TestFailure("\"" + field + "\" must be a whole number in " + parent);
    }
    return parent.get(field).longValue();
  }

  /** A string as it is, and anything else as JSON. */
  static String plain(JsonNode value) {
    return value.isTextual() ? value.asText() : value.toString();
  }

  /**
   * Refuses a misspelt field, which would switch a check off in silence. Other unknown fields are
   * ignored, since ksqlDB's files have many that mean nothing here.
   */
  static void checkSpelling(JsonNode object, String... known) {
    if (!object.isObject()) {
      throw new TestFailure("expected a JSON object, but found " + object);
    }
    List<String> names = List.of(known);
    for (String field : (Iterable<String>) object::fieldNames) {
      String hint = names.contains(field) ? null : Suggestions.didYouMean(field, names);
      if (hint != null) {
        throw new TestFailure("there is no field \"" + field + "\"; " + hint);
      }
    }
  }
}
