package io.ksqlnode.format.jsonschema;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.ksqlnode.format.binary.Structs;
import io.ksqlnode.format.registry.SchemaException;
import io.ksqlnode.type.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What a part of a JSON Schema says a value is, once references are followed and null is set aside.
 *
 * @param node the part that says so
 * @param defaultValue missing if there is none
 */
record JsonShape(JsonNode node, JsonDocument document, boolean nullable, JsonNode defaultValue) {
  static final String CONNECT_TYPE = "connect.type";
  static final String CONNECT_INDEX = "connect.index";

  /** What {@link #type} gives for a choice of several, whose members are numbered after this. */
  static final String UNION = "connect_union_field_";

  private static final int MAX_HOPS = 100;

  static JsonShape of(JsonNode start, JsonDocument home) {
    JsonNode node = start;
    JsonDocument document = home;
    boolean nullable = false;
    for (int hops = 0; hops < MAX_HOPS; hops++) {
      List<JsonNode> choices = choices(node);
      List<JsonNode> values = choices.stream().filter(each -> !isNull(each)).toList();
      nullable |= values.size() < choices.size();
      if (node.has("$ref")) {
        String reference = node.path("$ref").asText();
        document = document.holding(reference);
        node = document.at(reference);
      } else if (values.size() == 1 && !node.has("properties")) {
        node = values.get(0);
      } else {
        nullable |= node.path("type").valueStream().anyMatch(type -> type.asText().equals("null"));
        JsonNode defaultValue = (start.has("default") ? start : node).path("default");
        return new JsonShape(node, document, nullable, defaultValue);
      }
    }
    throw new SchemaException("that schema's references go round in a circle");
  }

  /** The value's JSON type, {@link #UNION}, or an empty string if it can be anything. */
  String type() {
    JsonNode type = node.path("type");
    if (type.isArray()) {
      return types().size() > 1 ? UNION : types().stream().findFirst().orElse("null");
    }
    if (alternatives().size() > 1) {
      return UNION;
    }
    if (type.isTextual()) {
      return type.asText();
    }
    if (node.has("enum")) {
      return node.path("enum").valueStream().allMatch(v -> v.isTextual() || v.isNull())
          ? "string"
          : "";
    }
    return properties().isEmpty() ? "" : "object";
  }

  /** Whether this is an array of keys and values that stands for a map. */
  boolean isEntries() {
    return node.path(CONNECT_TYPE).asText().equals("map") && type().equals("array");
  }

  JsonShape items() {
    return of(node.path("items"), document);
  }

  JsonShape mapValues() {
    return isEntries()
        ? items().property("value")
        : of(node.path("additionalProperties"), document);
  }

  /** The shape of a property, which allows anything if there is no such property. */
  JsonShape property(String name) {
    Property property = properties().get(name);
    return property == null ? of(node.path("properties").path(name), document) : property.shape();
  }

  /** The properties that these fields stand for. */
  List<Match> match(List<Field> fields) {
    List<Map.Entry<String, Property>> all = List.copyOf(properties().entrySet());
    int[] positions = Structs.match(all.stream().map(Map.Entry::getKey).toList(), fields);
    return IntStream.range(0, positions.length)
        .filter(i -> positions[i] >= 0)
        .mapToObj(i -> new Match(all.get(i).getKey(), all.get(i).getValue().shape(), positions[i]))
        .toList();
  }

  /** An object's properties, or a union's members. */
  Map<String, Property> properties() {
    List<JsonNode> alternatives = alternatives();
    if (alternatives.size() < 2) {
      return ownProperties();
    }
    Map<String, Property> members = new LinkedHashMap<>();
    alternatives.forEach(
        each -> members.put(UNION + members.size(), new Property(each, document, false)));
    return members;
  }

  private List<String> types() {
    return node.path("type")
        .valueStream()
        .map(JsonNode::asText)
        .filter(type -> !type.equals("null"))
        .toList();
  }

  /**
   * Beside properties or one type, a choice only narrows the values, and gives them no new shape.
   */
  private List<JsonNode> alternatives() {
    if (types().size() > 1) {
      return types().stream()
          .<JsonNode>map(type -> node.<ObjectNode>deepCopy().put("type", type))
          .toList();
    }
    boolean narrows =
        node.has("properties")
            || (node.has("type") && !node.path("type").asText().equals("object"));
    return narrows ? List.of() : choices(node).stream().filter(each -> !isNull(each)).toList();
  }

  /** In the order of their indexes. ksqlDB takes those without one in the order of a HashMap. */
  private Map<String, Property> ownProperties() {
    Map<String, Property> found = new HashMap<>();
    List<JsonShape> parts = new ArrayList<>(List.of(this));
    for (int i = 0; i < parts.size(); i++) {
      JsonShape part = parts.get(i);
      if (i == MAX_HOPS) {
        throw new SchemaException("that schema joins more than " + MAX_HOPS + " others with allOf");
      }
      part.node.path("allOf").forEach(each -> parts.add(of(each, part.document)));
      Set<String> required =
          part.node.path("required").valueStream().map(JsonNode::asText).collect(toSet());
      part.node
          .path("properties")
          .forEachEntry(
              (name, each) ->
                  found.put(name, new Property(each, part.document, required.contains(name))));
    }
    Map<String, Property> ordered = new LinkedHashMap<>();
    found.entrySet().stream()
        .sorted(Comparator.comparingInt(each -> each.getValue().index()))
        .forEach(each -> ordered.put(each.getKey(), each.getValue()));
    return ordered;
  }

  private static List<JsonNode> choices(JsonNode node) {
    JsonNode all = node.path("allOf");
    return (all.size() == 1 ? all : node.path(node.has("oneOf") ? "oneOf" : "anyOf"))
        .valueStream()
        .toList();
  }

  private static boolean isNull(JsonNode node) {
    return node.path("type").asText().equals("null");
  }

  /** A property, and the position of its field. */
  record Match(String name, JsonShape shape, int position) {}

  /** A member of an object. */
  record Property(JsonNode node, JsonDocument document, boolean required) {
    JsonShape shape() {
      return of(node, document);
    }

    int index() {
      return node.path(CONNECT_INDEX).asInt(Integer.MAX_VALUE);
    }
  }
}
