package io.ksqlnode.testing;

import com.fasterxml.jackson.databind.JsonNode;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Compares a key or a value with what a test expects. Its type says how exact a number must be. */
final class JsonMatch {
  private static final double TOLERANCE = 1e-6;

  private JsonMatch() {}

  /**
   * The first difference, in words.
   *
   * @param type {@link SqlType#NULL} where it is not known
   */
  static Optional<String> difference(
      String path, JsonNode expected, JsonNode actual, SqlType type) {
    if (expected.isObject() && actual.isObject()) {
      return fieldDifference(path, expected, actual, type);
    }
    if (expected.isArray() && actual.isArray() && expected.size() == actual.size()) {
      SqlType element = type instanceof SqlType.ArrayType array ? array.element() : SqlType.NULL;
      Optional<String> first = Optional.empty();
      for (int i = 0; i < expected.size() && first.isEmpty(); i++) {
        first = difference(path + "[" + (i + 1) + "]", expected.get(i), actual.get(i), element);
      }
      return first;
    }
    return matches(expected, actual, type)
        ? Optional.empty()
        : Optional.of(path + " is " + actual + ", not " + expected);
  }

  private static Optional<String> fieldDifference(
      String path, JsonNode expected, JsonNode actual, SqlType type) {
    // ksqlDB's own tests misname fields that are NULL on both sides, and count them all the same.
    boolean sameCount = expected.size() == actual.size();
    Set<String> matched = new HashSet<>();
    for (Map.Entry<String, JsonNode> field : expected.properties()) {
      String written = field.getKey();
      String name = actual.has(written) ? written : written.toUpperCase(Locale.ROOT);
      if (sameCount && !actual.has(name) && field.getValue().isNull()) {
        continue;
      }
      if (!actual.has(name) || !matched.add(name)) {
        return Optional.of(path + " has no field " + written);
      }
      Optional<String> difference =
          difference(path + "." + name, field.getValue(), actual.get(name), member(type, name));
      if (difference.isPresent()) {
        return difference;
      }
    }
    return actual.properties().stream()
        .filter(field -> !matched.contains(field.getKey()))
        .filter(field -> !(sameCount && field.getValue().isNull()))
        .findFirst()
        .map(extra -> path + " has the extra field " + extra.getKey());
  }

  private static SqlType member(SqlType type, String name) {
    if (type instanceof SqlType.StructType struct) {
      int index = Field.indexOf(struct.fields(), name);
      return index < 0 ? SqlType.NULL : struct.fields().get(index).type();
    }
    return type instanceof SqlType.MapType map ? map.value() : SqlType.NULL;
  }

  private static boolean matches(JsonNode expected, JsonNode actual, SqlType type) {
    if (actual.isDouble()
        || actual.isFloat()
        || (actual.isNumber() && type.equals(SqlType.DOUBLE))) {
      double value = actual.doubleValue();
      return Double.isFinite(value)
          ? expected.isNumber() && Math.abs(expected.doubleValue() - value) <= TOLERANCE
          : Double.toString(value).equals(expected.textValue());
    }
    if (actual.isBinary()) {
      // Protobuf cannot tell empty bytes from none.
      return actual.asText().equals(expected.isNull() ? "" : expected.textValue());
    }
    if (actual.isNumber() && expected.isNumber()) {
      return expected.decimalValue().compareTo(actual.decimalValue()) == 0;
    }
    boolean decimal = actual.isBigDecimal() || type.kind() == SqlType.Kind.DECIMAL;
    if (decimal && actual.isNumber() && expected.isTextual()) {
      try {
        return new BigDecimal(expected.asText()).compareTo(actual.decimalValue()) == 0;
      } catch (NumberFormatException noNumber) {
        return false;
      }
    }
    return expected.equals(actual);
  }
}
