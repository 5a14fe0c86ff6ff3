package io.ksqlnode.format.jsonschema;

import com.fasterxml.jackson.databind.JsonNode;
import io.ksqlnode.format.registry.SchemaException;
import io.ksqlnode.format.registry.SchemaText;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;

/** A JSON Schema with those that it refers to. A {@code $ref} is never fetched from its URL. */
final class JsonDocument {
  private final JsonNode root;
  private final Map<String, JsonDocument> references = new HashMap<>();

  private JsonDocument(JsonNode root) {
    this.root = root;
  }

  static JsonDocument parse(SchemaText schema) {
    return parse(schema, new IdentityHashMap<>());
  }

  private static JsonDocument parse(
      SchemaText schema, IdentityHashMap<SchemaText, JsonDocument> parsed) {
    JsonDocument document = parsed.get(schema);
    if (document == null) {
      document = new JsonDocument(JsonSchemaLanguage.tree(schema.text()));
      parsed.put(schema, document);
      for (Map.Entry<String, SchemaText> reference : schema.references().entrySet()) {
        document.references.put(reference.getKey(), parse(reference.getValue(), parsed));
      }
    }
    return document;
  }

  JsonShape shape() {
    return JsonShape.of(root, this);
  }

  /** The document that a {@code $ref} leads to. */
  JsonDocument holding(String reference) {
    String name = reference.replaceFirst("#.*", "");
    if (name.isEmpty() || name.equals(root.path("$id").asText().replaceFirst("#.*", ""))) {
      return this;
    }
    JsonDocument other = references.get(name);
    if (other == null) {
      throw new SchemaException("that schema refers to " + name + ", and has no such reference");
    }
    return other;
  }

  /** The part of this document that a {@code $ref} leads to. */
  JsonNode at(String reference) {
    String pointer = reference.replaceFirst("^[^#]*#?", "");
    if (!(pointer.isEmpty() || pointer.startsWith("/")) || root.at(pointer).isMissingNode()) {
      throw new SchemaException("that schema refers to " + reference + ", which leads nowhere");
    }
    return root.at(pointer);
  }
}
