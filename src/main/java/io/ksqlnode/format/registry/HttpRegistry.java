package io.ksqlnode.format.registry;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.ksqlnode.format.http.HttpCalls.Answer;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A server that speaks Confluent's protocol. What cannot change there is fetched only once. */
final class HttpRegistry implements SchemaRegistry {
  /** No such subject, version or schema. Any other 404 may be a proxy's, or a wrong URL's. */
  private static final Set<Integer> ABSENT = Set.of(40401, 40402, 40403);

  private static final Set<Integer> REFUSALS = Set.of(409, 422);
  private static final int NOT_FOUND = 404;
  private static final int MAX_REFERENCE_DEPTH = 100;

  private final RegistryConnection connection;
  private final Map<String, SchemaText> byPath = new ConcurrentHashMap<>();

  /** Only a schema that came from here is ever registered with references. */
  private final Map<SchemaText, JsonNode> referencesOf = new ConcurrentHashMap<>();

  HttpRegistry(RegistryConnection connection) {
    this.connection = connection;
  }

  @Override
  public Optional<SchemaText> latest(String subject) {
    return find(subjectPath(subject) + "/versions/latest", null).map(body -> text(body, 0));
  }

  @Override
  public Optional<SchemaText> schema(SchemaId id) {
    if (id instanceof SchemaId.Serial serial) {
      return serial.number() < 0 ? Optional.empty() : cached("/schemas/ids/" + serial.number(), 0);
    }
    Answer answer = connection.call("/schemas/guids/" + ((SchemaId.Guid) id).uuid(), null);
    if (answer.status() == NOT_FOUND && !ABSENT.contains(answer.errorCode())) {
      // Either a registry that has no GUIDs, or no registry, in which case this throws.
      find("/schemas/ids/" + Integer.MAX_VALUE, null);
      return Optional.empty();
    }
    return body(answer).map(body -> text(body, 0));
  }

  /** Looks before it writes, so that a schema that is there already needs no right to write. */
  @Override
  public int register(String subject, SchemaText schema) {
    JsonNode request = request(schema);
    Optional<JsonNode> known = find(subjectPath(subject), request);
    if (known.isPresent() && known.get().path("id").isInt()) {
      return known.get().path("id").asInt();
    }
    Answer answer = connection.call(subjectPath(subject) + "/versions", request);
    if (REFUSALS.contains(answer.status())) {
      throw new SchemaException(
          "the Schema Registry refused the schema of " + subject + ": " + message(answer));
    }
    if (!answer.isSuccess() || !answer.body().path("id").isInt()) {
      throw connection.unexpected(answer);
    }
    return answer.body().path("id").asInt();
  }

  @Override
  public List<String> incompatibilities(String subject, SchemaText schema) {
    JsonNode request = request(schema);
    if (find(subjectPath(subject), request).isPresent()) {
      return List.of();
    }
    return find("/compatibility" + subjectPath(subject) + "/versions/latest?verbose=true", request)
        .filter(verdict -> !verdict.path("is_compatible").asBoolean())
        .map(verdict -> verdict.path("messages").valueStream().map(JsonNode::asText).toList())
        .map(
            why ->
                why.isEmpty()
                    ? List.of("it is incompatible with the newest version of " + subject)
                    : why)
        .orElse(List.of());
  }

  private Optional<SchemaText> cached(String path, int depth) {
    Optional<SchemaText> schema =
        Optional.ofNullable(byPath.get(path))
            .or(() -> find(path, null).map(body -> text(body, depth)));
    schema.ifPresent(text -> byPath.put(path, text));
    return schema;
  }

  private Optional<JsonNode> find(String path, @Nullable JsonNode request) {
    Answer answer = connection.call(path, request);
    if (request != null && REFUSALS.contains(answer.status())) {
      throw new SchemaException("the Schema Registry refused the schema: " + message(answer));
    }
    return body(answer);
  }

  private Optional<JsonNode> body(Answer answer) {
    if (answer.isSuccess()) {
      return Optional.of(answer.body());
    }
    if (ABSENT.contains(answer.errorCode())) {
      return Optional.empty();
    }
    throw connection.unexpected(answer);
  }

  private SchemaText text(JsonNode body, int depth) {
    if (!body.path("schema").isTextual()) {
      throw connection.unexpected(new Answer(200, body));
    }
    if (depth > MAX_REFERENCE_DEPTH) {
      throw new SchemaException("its references go more than " + MAX_REFERENCE_DEPTH + " deep");
    }
    Map<String, SchemaText> references = new LinkedHashMap<>();
    for (JsonNode reference : body.path("references")) {
      String path =
          subjectPath(reference.path("subject").asText())
              + "/versions/"
              + reference.path("version").asInt();
      // One that was deleted is left out, and parsing then says which name is missing.
      cached(path, depth + 1)
          .ifPresent(text -> references.put(reference.path("name").asText(), text));
    }
    SchemaText schema = new SchemaText(type(body), body.path("schema").asText(), references);
    if (!references.isEmpty()) {
      referencesOf.put(schema, body.path("references"));
    }
    return schema;
  }

  private static SchemaType type(JsonNode body) {
    String name = body.path("schemaType").asText(SchemaType.AVRO.name());
    return Arrays.stream(SchemaType.values())
        .filter(type -> type.name().equals(name))
        .findFirst()
        .orElseThrow(() -> new SchemaException("that schema has the unknown type " + name));
  }

  private ObjectNode request(SchemaText schema) {
    ObjectNode request = JsonNodeFactory.instance.objectNode();
    request.put("schemaType", schema.type().name()).put("schema", schema.text());
    JsonNode references = referencesOf.get(schema);
    return references == null ? request : request.set("references", references);
  }

  private static String message(Answer answer) {
    return answer.body().path("message").asText("it answered " + answer.status());
  }

  private static String subjectPath(String subject) {
    return "/subjects/" + URLEncoder.encode(subject, UTF_8).replace("+", "%20");
  }
}
