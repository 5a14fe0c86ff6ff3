package io.ksqlnode.format.registry;

import java.util.Map;

/**
 * A schema as its author wrote it, with everything that it refers to.
 *
 * @param references by Avro full name, Protobuf import path or JSON {@code $ref} target
 */
public record SchemaText(SchemaType type, String text, Map<String, SchemaText> references) {
  /** A schema that stands alone. */
  public static SchemaText of(SchemaType type, String text) {
    return new SchemaText(type, text, Map.of());
  }

  void checkType(SchemaType stated) {
    if (type != stated) {
      throw new SchemaException(
          "that schema is %s, but the statement says %s".formatted(type.format(), stated.format()));
    }
  }
}
