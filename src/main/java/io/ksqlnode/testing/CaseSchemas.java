package io.ksqlnode.testing;

import com.fasterxml.jackson.databind.JsonNode;
import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.Encoding.Part;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.RegisteredJson;
import io.ksqlnode.format.SchemaFormats;
import io.ksqlnode.format.binary.BinaryInput;
import io.ksqlnode.format.protobuf.BareProtobufFormat;
import io.ksqlnode.format.protobuf.ProtobufLanguage;
import io.ksqlnode.format.registry.MemoryRegistry;
import io.ksqlnode.format.registry.ParsedSchema;
import io.ksqlnode.format.registry.RegistryFormat;
import io.ksqlnode.format.registry.SchemaId;
import io.ksqlnode.format.registry.SchemaRegistry;
import io.ksqlnode.format.registry.SchemaText;
import io.ksqlnode.format.registry.SchemaType;
import io.ksqlnode.type.ByteSink;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.kafka.common.header.internals.RecordHeaders;

/**
 * One test's registry, and its records in the formats that have schemas. They go through the plain
 * libraries and not our readers and writers, so that a fault in both cannot cancel out.
 */
final class CaseSchemas {
  private final UnnumberedSchemas unnumbered;
  private final MemoryRegistry registry;
  private final RegisteredJson decoder;
  private final Map<Encoding, Function<JsonNode, byte[]>> encoders = new HashMap<>();

  /** Planning takes from {@code base} what the test does not give. It is never written to. */
  CaseSchemas(SchemaRegistry base) {
    unnumbered = new UnnumberedSchemas(base);
    registry = new MemoryRegistry(unnumbered);
    decoder = new RegisteredJson(registry);
  }

  SchemaRegistry registry() {
    return registry;
  }

  /** Registers the schemas in one of a case's topics. */
  void register(JsonNode topic) {
    for (Part part : Part.values()) {
      String subject = RegistryFormat.subject(topic.path("name").asText(), part);
      JsonNode id = topic.path(field(part, "SchemaId"));
      if (topic.hasNonNull(field(part, "Schema"))) {
        SchemaText schema =
            WrittenSchemas.read(
                topic.path(field(part, "Schema")),
                topic.path(field(part, "Format")).asText(topic.path("format").asText()),
                topic.path(field(part, "SchemaReferences")));
        if (id.isInt()) {
          registry.put(subject, id.asInt(), schema);
        } else {
          unnumbered.add(subject, schema);
        }
      }
    }
  }

  boolean handles(Encoding encoding) {
    return isBare(encoding) || SchemaType.ofFormat(encoding.format()).isPresent();
  }

  byte[] encode(Encoding encoding, JsonNode part) {
    return encoders.computeIfAbsent(encoding, this::encoder).apply(part);
  }

  JsonNode decode(Encoding encoding, byte[] bytes) {
    if (isBare(encoding)) {
      return bareSchema(encoding).toJson(BinaryInput.of(new byte[1]), BinaryInput.of(bytes));
    }
    return decoder
        .decode(bytes, encoding.part(), new RecordHeaders())
        .orElseThrow(() -> new FormatException("a record names no registered schema"))
        .value();
  }

  /** How the schemas that were registered differ from one of a case's {@code post.topics}. */
  List<String> differences(JsonNode topic) {
    List<String> differences = new ArrayList<>();
    for (Part part : Part.values()) {
      String subject = RegistryFormat.subject(topic.path("name").asText(), part);
      JsonNode expected = topic.path(field(part, "Schema"));
      if (topic.hasNonNull(field(part, "Schema"))) {
        Optional<SchemaText> actual = registry.latest(subject);
        if (actual.isEmpty()) {
          differences.add("no schema was registered under " + subject);
        } else if (!WrittenSchemas.matches(expected, actual.get())) {
          differences.add(
              "the schema of " + subject + " is " + actual.get().text() + ", not " + expected);
        }
      }
    }
    return differences;
  }

  /** Writes under the schema that the statement names, else the topic's, else the columns' own. */
  private Function<JsonNode, byte[]> encoder(Encoding encoding) {
    if (isBare(encoding)) {
      ParsedSchema schema = bareSchema(encoding);
      return value -> {
        ByteSink withPath = new ByteSink();
        schema.fromJson(value, withPath);
        return Arrays.copyOfRange(withPath.array(), 1, withPath.size());
      };
    }
    SchemaType type = SchemaType.ofFormat(encoding.format()).orElseThrow();
    String subject = RegistryFormat.subject(encoding);
    SchemaText schema =
        RegistryFormat.schemaId(encoding)
            .flatMap(id -> registry.schema(SchemaId.of(id)))
            .or(() -> registry.latest(subject).filter(latest -> latest.type() == type))
            .orElseGet(() -> SchemaFormats.language(type).describe(encoding));
    return RegisteredJson.encoder(
        registry.register(subject, schema), schema, RegistryFormat.fullName(encoding));
  }

  private static boolean isBare(Encoding encoding) {
    return encoding.format().equals(BareProtobufFormat.NAME);
  }

  private static ParsedSchema bareSchema(Encoding encoding) {
    ProtobufLanguage language = new ProtobufLanguage();
    return language.parse(language.describe(encoding), null);
  }

  private static String field(Part part, String suffix) {
    return part.name().toLowerCase(Locale.ROOT) + suffix;
  }
}
