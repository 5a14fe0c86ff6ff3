package io.ksqlnode.format.protobuf;

import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.Format.Wrapping;
import io.ksqlnode.format.registry.ParsedSchema;
import io.ksqlnode.format.registry.RegistryFormat;
import io.ksqlnode.format.registry.SchemaLanguage;
import io.ksqlnode.format.registry.SchemaText;
import io.ksqlnode.format.registry.SchemaType;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Protobuf, with the types that Kafka Connect gives it. */
public final class ProtobufLanguage implements SchemaLanguage {
  @Override
  public SchemaType type() {
    return SchemaType.PROTOBUF;
  }

  @Override
  public Wrapping wrapping() {
    return Wrapping.ALWAYS;
  }

  @Override
  public Set<String> options() {
    return Set.of(
        RegistryFormat.SCHEMA_ID,
        RegistryFormat.SCHEMA_FULL_NAME,
        ProtoDescription.NULLABLE_REPRESENTATION);
  }

  @Override
  public SchemaText describe(Encoding encoding) {
    return SchemaText.of(type(), ProtoDescription.of(encoding));
  }

  @Override
  public ParsedSchema parse(SchemaText schema, @Nullable String fullName) {
    return ProtoSchema.of(ProtoFiles.link(schema), fullName);
  }
}
