package io.ksqlnode.format.avro;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.registry.ParsedSchema;
import io.ksqlnode.format.registry.SchemaException;
import io.ksqlnode.format.registry.SchemaLanguage;
import io.ksqlnode.format.registry.SchemaText;
import io.ksqlnode.format.registry.SchemaType;
import java.util.HashSet;
import java.util.Set;
import org.apache.avro.NameValidator;
import org.apache.avro.Schema;
import org.jspecify.annotations.Nullable;

/** Avro, with the types that Kafka Connect gives it. */
public final class AvroLanguage implements SchemaLanguage {
  @Override
  public SchemaType type() {
    return SchemaType.AVRO;
  }

  @Override
  public SchemaText describe(Encoding encoding) {
    return SchemaText.of(type(), AvroDescription.of(encoding).toString());
  }

  @Override
  public ParsedSchema parse(SchemaText schema, @Nullable String fullName) {
    return new AvroSchema(parse(schema));
  }

  /** As lenient as a registry is, since whatever it took is in use. */
  public static Schema parse(SchemaText schema) {
    Schema.Parser parser = new Schema.Parser(NameValidator.NO_VALIDATION);
    try {
      return parse(schema, parser.setValidateDefaults(false), new HashSet<>());
    } catch (RuntimeException e) {
      if (e.getCause() instanceof JsonProcessingException malformed) {
        throw SchemaException.notJson(malformed);
      }
      // The library reports some mistakes with a NullPointerException.
      throw new SchemaException("that schema is not valid Avro: " + e.getMessage());
    }
  }

  private static Schema parse(SchemaText schema, Schema.Parser parser, Set<String> parsed) {
    for (SchemaText reference : schema.references().values()) {
      if (parsed.add(reference.text())) {
        parse(reference, parser, parsed);
      }
    }
    return parser.parse(schema.text());
  }
}
