package io.ksqlnode.format.jsonschema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.jsonschema.JsonShape.Property;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A union is a struct with a field for each branch, but JSON does not say which branch a value is.
 * So a record whose query reads one is parsed to a tree, where each such value is put under its
 * name.
 */
final class Unions {
  private Unions() {}

  /** What names the branches in a value of this type, if it holds any union. */
  static Optional<UnaryOperator<JsonNode>> naming(SqlType type, JsonShape shape) {
    if (type instanceof ArrayType array) {
      return naming(array.element(), shape.items()).map(Unions::inElements);
    }
    if (type instanceof MapType map) {
      return naming(map.value(), shape.mapValues()).map(Unions::inMembers);
    }
    if (!(type instanceof StructType struct)) {
      return Optional.empty();
    }
    Map<String, UnaryOperator<JsonNode>> inside = new HashMap<>();
    for (JsonShape.Match match : shape.match(struct.fields())) {
      naming(struct.fields().get(match.position()).type(), match.shape())
          .ifPresent(each -> inside.put(match.name(), each));
    }
    boolean byBranch =
        shape.type().equals(JsonShape.UNION)
            && struct.fields().stream()
                .anyMatch(
                    field -> field.name().toLowerCase(Locale.ROOT).startsWith(JsonShape.UNION));
    if (!byBranch) {
      return inside.isEmpty() ? Optional.empty() : Optional.of(value -> inNamed(value, inside));
    }
    List<Branch> branches =
        shape.properties().keySet().stream()
            .map(name -> Branch.of(name, shape.property(name)))
            .toList();
    return Optional.of(value -> value.isNull() ? value : inNamed(named(value, branches), inside));
  }

  /** The first of the branches that suit the value best. */
  private static JsonNode named(JsonNode value, List<Branch> branches) {
    Branch best = branches.get(0);
    for (Branch branch : branches) {
      best = branch.fit(value) > best.fit(value) ? branch : best;
    }
    if (best.fit(value) < 0) {
      throw new FormatException("a value suits no branch of its union");
    }
    return JsonNodeFactory.instance.objectNode().set(best.name, value);
  }

  private static UnaryOperator<JsonNode> inElements(UnaryOperator<JsonNode> naming) {
    return value ->
        value.isArray()
            ? JsonNodeFactory.instance.arrayNode().addAll(value.valueStream().map(naming).toList())
            : value;
  }

  private static UnaryOperator<JsonNode> inMembers(UnaryOperator<JsonNode> naming) {
    return value -> {
      value.properties().forEach(member -> member.setValue(naming.apply(member.getValue())));
      return value;
    };
  }

  private static JsonNode inNamed(JsonNode value, Map<String, UnaryOperator<JsonNode>> namings) {
    namings.forEach(
        (name, naming) -> {
          if (value instanceof ObjectNode object && object.has(name)) {
            object.set(name, naming.apply(object.path(name)));
          }
        });
    return value;
  }

  private record Branch(String name, String type, Map<String, Property> properties) {
    static Branch of(String name, JsonShape shape) {
      return new Branch(name, shape.type(), shape.properties());
    }

    /** Negative if the value cannot be this branch. An object scores the properties that it has. */
    long fit(JsonNode value) {
      return switch (type) {
        case "boolean" -> value.isBoolean() ? 0 : -1;
        case "integer" -> value.isIntegralNumber() ? 0 : -1;
        case "number" -> value.isNumber() ? 0 : -1;
        case "string" -> value.isTextual() ? 0 : -1;
        case "array" -> value.isArray() ? 0 : -1;
        case "object" ->
            value.isObject()
                    && properties.entrySet().stream()
                        .allMatch(each -> allows(each.getValue(), value.path(each.getKey())))
                ? properties.keySet().stream().filter(value::has).count()
                : -1;
        default -> 0;
      };
    }

    /** A constant or an enum is how branches of one shape are usually told apart. */
    private static boolean allows(Property property, JsonNode member) {
      JsonNode schema = property.node();
      if (member.isMissingNode()) {
        return !property.required();
      }
      return (!schema.has("const") || schema.path("const").equals(member))
          && (!schema.has("enum") || schema.path("enum").valueStream().anyMatch(member::equals));
    }
  }
}
