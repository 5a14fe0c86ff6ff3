package io.ksqlnode.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** Compares a topic's records with those expected, in number and in order. */
final class RecordComparison {
  private RecordComparison() {}

  /** The first record that differs, is missing or is extra. */
  static Optional<String> difference(
      String topic,
      List<JsonNode> expected,
      List<? extends JsonNode> actual,
      BiFunction<JsonNode, JsonNode, Optional<String>> comparison) {
    String counts =
        expected.size() == actual.size()
            ? ""
            : "\n  records:  " + expected.size() + " expected, " + actual.size() + " written";
    for (int i = 0; i < Math.max(expected.size(), actual.size()); i++) {
      Optional<String> difference;
      if (i >= actual.size()) {
        difference = Optional.of("it is missing");
      } else if (i >= expected.size()) {
        difference = Optional.of("it is extra");
      } else {
        difference = comparison.apply(expected.get(i), actual.get(i));
      }
      if (difference.isPresent()) {
        String headline = topic + ", record " + (i + 1) + ": " + difference.get();
        return Optional.of(
            TestFailure.contrast(headline, shown(expected, i), shown(actual, i)) + counts);
      }
    }
    return Optional.empty();
  }

  private static String shown(List<? extends JsonNode> records, int index) {
    if (index >= records.size()) {
      return "no record";
    }
    ObjectNode record = records.get(index).deepCopy();
    if (record.path("headers").isEmpty()) {
      record.remove("headers");
    }
    return record.toString();
  }
}
