package io.ksqlnode.testing;

import com.fasterxml.jackson.databind.JsonNode;
import io.ksqlnode.sql.Suggestions;
import java.util.List;

/** Checks the shape of a test's JSON. */
final class Json {
  private Json() {}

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
