package io.ksqlnode.testing;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.databind.JsonNode;
import io.ksqlnode.plan.Source;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.parser.Parser;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A case written in JSON: statements, the records that go in, and what must come out.
 *
 * @param sql its statements, or nothing if it tests the query files
 */
record SuiteCase(JsonNode json, List<Span> sql) {
  /** ksqlDB's own runner reads this property; it is no setting. */
  private static final String RUNNER_PROPERTY = "use.exact.numeric.comparison";

  void run(Workbench workbench) {
    Json.checkSpelling(
        json,
        "name",
        "properties",
        "statements",
        "topics",
        "inputs",
        "outputs",
        "post",
        "expectedException",
        "deadLetters");
    if (Stream.of("outputs", "post", "expectedException", "deadLetters").noneMatch(json::hasNonNull)
        && json.hasNonNull("inputs")) {
      throw new TestFailure("the case has inputs, but no \"outputs\" to check");
    }
    Settings settings = workbench.settings().with(properties());
    CaseSchemas schemas = workbench.newSchemas(settings);
    Json.list(json, "topics").forEach(schemas::register);
    if (json.hasNonNull("expectedException")) {
      Refusal.expect(() -> start(workbench, settings, schemas));
    } else {
      check(start(workbench, settings, schemas), schemas);
    }
  }

  private Map<String, String> properties() {
    Map<String, String> properties = new LinkedHashMap<>();
    json.path("properties").forEachEntry((key, value) -> properties.put(key, value.asText()));
    properties.remove(RUNNER_PROPERTY);
    return properties;
  }

  private Pipeline start(Workbench workbench, Settings settings, CaseSchemas schemas) {
    Pipeline pipeline = new Pipeline(workbench.compile(workbench.read(sql), settings, schemas));
    pipeline.program().rows().forEach(pipeline::insert);
    return pipeline;
  }

  private void check(Pipeline pipeline, CaseSchemas schemas) {
    JsonParts parts = new JsonParts(pipeline.formats(), schemas);
    for (JsonNode input : Json.list(json, "inputs")) {
      Source source = pipeline.readerOf(JsonRecords.topic(input));
      pipeline.send(new JsonRecords(source, parts).encode(input));
    }
    List<String> differences = new ArrayList<>();
    Json.list(json, "outputs").stream()
        .collect(groupingBy(JsonRecords::topic, LinkedHashMap::new, toList()))
        .forEach(
            (topic, expected) ->
                outputDifference(pipeline, parts, topic, expected).ifPresent(differences::add));
    List<? extends JsonNode> letters =
        pipeline.deadLetters().stream().map(DeadLetterRecords::decode).toList();
    if (json.hasNonNull("deadLetters")) {
      RecordComparison.difference(
              "dead letters",
              Json.list(json, "deadLetters"),
              letters,
              DeadLetterRecords::difference)
          .ifPresent(differences::add);
    } else if (!differences.isEmpty()) {
      letters.stream().limit(3).forEach(letter -> differences.add("dead letter: " + letter));
    }
    if (json.hasNonNull("post")) {
      differences.addAll(postDifferences(json.get("post"), pipeline, schemas));
    }
    TestFailure.throwIfAny(differences);
  }

  private static Optional<String> outputDifference(
      Pipeline pipeline, JsonParts parts, String topic, List<JsonNode> expected) {
    JsonRecords records = new JsonRecords(pipeline.writerOf(topic), parts);
    List<? extends JsonNode> actual =
        pipeline.records(topic).stream().map(records::decode).toList();
    return RecordComparison.difference("topic " + topic, expected, actual, records::difference);
  }

  private static List<String> postDifferences(
      JsonNode post, Pipeline pipeline, CaseSchemas schemas) {
    Json.checkSpelling(post, "sources", "topics");
    List<String> differences = new ArrayList<>();
    for (JsonNode expected : Json.list(post, "sources")) {
      Json.checkSpelling(expected, "name", "type", "schema");
      Declaration source = new Declaration(pipeline, Json.text(expected, "name"));
      if (expected.has("type")) {
        source.kindDifference(Json.text(expected, "type")).ifPresent(differences::add);
      }
      if (expected.has("schema")) {
        source
            .columnDifference(Parser.columns(Json.text(expected, "schema")))
            .ifPresent(differences::add);
      }
    }
    Json.list(post.path("topics"), "topics")
        .forEach(topic -> differences.addAll(schemas.differences(topic)));
    return differences;
  }
}
