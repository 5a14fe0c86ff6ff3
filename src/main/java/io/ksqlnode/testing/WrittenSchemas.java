package io.ksqlnode.testing;

import static io.ksqlnode.format.jsonschema.JsonSchemaLanguage.tree;

import com.fasterxml.jackson.databind.JsonNode;
import io.ksqlnode.format.avro.AvroLanguage;
import io.ksqlnode.format.protobuf.ProtoFiles;
import io.ksqlnode.format.registry.SchemaText;
import io.ksqlnode.format.registry.SchemaType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Schemas as a case writes them: as JSON, or as a string that holds their text. */
final class WrittenSchemas {
  private WrittenSchemas() {}

  /** Where the format is empty, the schema's look tells its language. */
  static SchemaText read(JsonNode schema, String format, JsonNode references) {
    Map<String, SchemaText> named = new LinkedHashMap<>();
    for (JsonNode each : references) {
      named.put(
          each.path("name").asText(),
          read(each.path("schema"), each.path("format").asText(), each.path("references")));
    }
    SchemaType type =
        format.equalsIgnoreCase("JSON")
            ? SchemaType.JSON
            : SchemaType.ofFormat(format.toUpperCase(Locale.ROOT)).orElseGet(() -> guess(schema));
    return new SchemaText(type, text(schema), named);
  }

  /** Whether the two say the same, whatever their spacing and the order of their properties. */
  static boolean matches(JsonNode expected, SchemaText actual) {
    return meaning(new SchemaText(actual.type(), text(expected), actual.references()))
        .equals(meaning(actual));
  }

  private static Object meaning(SchemaText schema) {
    return switch (schema.type()) {
      case AVRO -> tree(AvroLanguage.parse(schema).toString());
      case JSON -> tree(schema.text());
      case PROTOBUF -> {
        var file = ProtoFiles.link(schema).toProto();
        yield List.of(
            file.toBuilder().clearDependency().build(), Set.copyOf(file.getDependencyList()));
      }
    };
  }

  /** A single word is the name of an Avro primitive, and so is JSON itself. */
  private static String text(JsonNode schema) {
    return schema.isTextual() && !schema.asText().matches("\\w+")
        ? schema.asText()
        : schema.toString();
  }

  private static SchemaType guess(JsonNode schema) {
    String text = text(schema).strip();
    if (!text.startsWith("{") && !text.startsWith("[") && !text.startsWith("\"")) {
      return SchemaType.PROTOBUF;
    }
    JsonNode tree = tree(text);
    boolean json =
        List.of("$schema", "$ref", "properties", "oneOf", "anyOf", "allOf").stream()
                .anyMatch(tree::has)
            || Set.of("object", "integer", "number").contains(tree.path("type").asText());
    return json ? SchemaType.JSON : SchemaType.AVRO;
  }
}
