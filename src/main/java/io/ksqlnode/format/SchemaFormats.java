package io.ksqlnode.format;

import io.ksqlnode.format.avro.AvroLanguage;
import io.ksqlnode.format.jsonschema.JsonSchemaLanguage;
import io.ksqlnode.format.protobuf.BareProtobufFormat;
import io.ksqlnode.format.protobuf.ProtobufLanguage;
import io.ksqlnode.format.registry.RegistryFormat;
import io.ksqlnode.format.registry.SchemaLanguage;
import io.ksqlnode.format.registry.SchemaRegistry;
import io.ksqlnode.format.registry.SchemaType;
import java.util.ArrayList;
import java.util.List;

/** The formats that have schemas. */
public final class SchemaFormats {
  private SchemaFormats() {}

  /** All of them, for {@link Formats}. */
  public static List<Format> of(SchemaRegistry registry) {
    List<Format> formats = new ArrayList<>(List.of(new BareProtobufFormat()));
    for (SchemaType type : SchemaType.values()) {
      formats.add(new RegistryFormat(language(type), registry));
    }
    return formats;
  }

  public static SchemaLanguage language(SchemaType type) {
    return switch (type) {
      case AVRO -> new AvroLanguage();
      case PROTOBUF -> new ProtobufLanguage();
      case JSON -> new JsonSchemaLanguage();
    };
  }
}
