package io.ksqlnode.format.registry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import io.ksqlnode.format.FormatException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Looks into the JSON that a user wrote to stand for a record under some schema. */
public final class JsonMembers {
  private JsonMembers() {}

  /** The member with this name, or failing that with this name in another case. */
  public static Optional<JsonNode> find(JsonNode object, String name) {
    return Optional.ofNullable(object.get(name))
        .or(
            () ->
                object
                    .propertyStream()
                    .filter(member -> member.getKey().equalsIgnoreCase(name))
                    .map(Map.Entry::getValue)
                    .findFirst());
  }

  /** An object as an array of objects that have a key and a value. */
  public static ArrayNode entries(JsonNode object) {
    ArrayNode entries = JsonNodeFactory.instance.arrayNode();
    object.forEachEntry((key, value) -> entries.addObject().put("key", key).set("value", value));
    return entries;
  }

  /** The reverse of {@link #entries}. */
  public static JsonNode object(JsonNode entries) {
    var object = JsonNodeFactory.instance.objectNode();
    entries.forEach(entry -> object.set(entry.path("key").asText(), entry.get("value")));
    return object;
  }

  public static FormatException mismatch(String schemaType, JsonNode value) {
    String found = value.getNodeType().name().toLowerCase(Locale.ROOT);
    return new FormatException("the schema's " + schemaType + " cannot hold this " + found);
  }
}
