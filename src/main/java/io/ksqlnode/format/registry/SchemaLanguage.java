package io.ksqlnode.format.registry;

import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.Format.Wrapping;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is particular to one of the formats that keep their schemas in a registry. */
public interface SchemaLanguage {
  SchemaType type();

  default Wrapping wrapping() {
    return Wrapping.EITHER;
  }

  /** The WITH properties that it takes. */
  default Set<String> options() {
    return Set.of(RegistryFormat.SCHEMA_ID, RegistryFormat.SCHEMA_FULL_NAME);
  }

  /**
   * The schema that describes these columns.
   *
   * @throws SchemaException if none can
   */
  SchemaText describe(Encoding encoding);

  /**
   * Parses a schema of this language.
   *
   * @param fullName which message is meant, where a schema can hold several; null for the first
   * @throws SchemaException if it is malformed
   */
  ParsedSchema parse(SchemaText schema, @Nullable String fullName);
}
