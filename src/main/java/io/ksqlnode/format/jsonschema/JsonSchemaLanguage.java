package io.ksqlnode.format.jsonschema;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.registry.ParsedSchema;
import io.ksqlnode.format.registry.SchemaException;
import io.ksqlnode.format.registry.SchemaLanguage;
import io.ksqlnode.format.registry.SchemaText;
import io.ksqlnode.format.registry.SchemaType;
import org.jspecify.annotations.Nullable;

/** JSON Schema, with the types that Kafka Connect gives it. */
public final class JsonSchemaLanguage implements SchemaLanguage {
  private static final ObjectMapper JSON = new ObjectMapper();

  @Override
  public SchemaType type() {
    return SchemaType.JSON;
  }

  @Override
  public SchemaText describe(Encoding encoding) {
    return SchemaText.of(type(), JsonDescription.of(encoding).toString());
  }

  @Override
  public ParsedSchema parse(SchemaText schema, @Nullable String fullName) {
    return new JsonSchema(JsonDocument.parse(schema).shape());
  }

  /** The text of a schema that is written in JSON. */
  public static JsonNode tree(String text) {
    try {
      return JSON.readTree(text);
    } catch (JsonProcessingException e) {
      throw SchemaException.notJson(e);
    }
  }
}
