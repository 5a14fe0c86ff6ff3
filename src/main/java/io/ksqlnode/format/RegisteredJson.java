package io.ksqlnode.format;

import com.fasterxml.jackson.databind.JsonNode;
import io.ksqlnode.format.Encoding.Part;
import io.ksqlnode.format.registry.Frame;
import io.ksqlnode.format.registry.ParsedSchema;
import io.ksqlnode.format.registry.SchemaException;
import io.ksqlnode.format.registry.SchemaId;
import io.ksqlnode.format.registry.SchemaRegistry;
import io.ksqlnode.format.registry.SchemaText;
import io.ksqlnode.type.ByteSink;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.kafka.common.header.Headers;
import org.jspecify.annotations.Nullable;

/**
 * Registered records to and from JSON, for tools that have no columns to go by. It uses the plain
 * Avro and Protobuf libraries, so any schema will do. It serves one thread.
 */
public final class RegisteredJson {
  private final SchemaRegistry registry;
  private final Map<SchemaId, Optional<Decoder>> decoders = new HashMap<>();

  /** A record as JSON, with the name of the format that it was in. */
  public record Decoded(String format, JsonNode value) {}

  private record Decoder(String format, ParsedSchema schema) {}

  public RegisteredJson(SchemaRegistry registry) {
    this.registry = registry;
  }

  /**
   * A writer of JSON as records under a schema that has this id. It throws {@link FormatException}
   * for a value that the schema cannot hold.
   *
   * @param fullName which of a Protobuf schema's messages to write; null for the first
   */
  public static Function<JsonNode, byte[]> encoder(
      int id, SchemaText schema, @Nullable String fullName) {
    ParsedSchema parsed = SchemaFormats.language(schema.type()).parse(schema, fullName);
    return value -> {
      ByteSink out = new ByteSink();
      Frame.writeId(id, out);
      parsed.fromJson(value, out);
      return out.toByteArray();
    };
  }

  /**
   * Empty if the bytes name no schema that the registry has.
   *
   * @throws FormatException if they name one, and are not written under it
   * @throws UnavailableException if the registry cannot say
   */
  public Optional<Decoded> decode(byte[] bytes, Part part, Headers headers) {
    Frame frame = new Frame(part);
    try {
      return Optional.ofNullable(frame.open(bytes, bytes.length, headers))
          .flatMap(id -> decoders.computeIfAbsent(id, this::decoder))
          .map(
              each ->
                  new Decoded(each.format, each.schema.toJson(frame.prefix(), frame.payload())));
    } catch (SchemaException e) {
      throw new FormatException(String.valueOf(e.getMessage()));
    }
  }

  private Optional<Decoder> decoder(SchemaId id) {
    return registry
        .schema(id)
        .map(
            text ->
                new Decoder(
                    text.type().format(), SchemaFormats.language(text.type()).parse(text, null)));
  }
}
