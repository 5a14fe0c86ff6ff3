package io.ksqlnode.format.registry;

import static io.ksqlnode.local.Eventually.eventually;
import static io.ksqlnode.local.TestKafka.bytes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.ksqlnode.KsqlNode;
import io.ksqlnode.format.Codec;
import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.Encoding.Part;
import io.ksqlnode.format.Formats;
import io.ksqlnode.format.Registered;
import io.ksqlnode.format.RegisteredJson;
import io.ksqlnode.format.SchemaFormats;
import io.ksqlnode.local.TestKafka;
import io.ksqlnode.node.Http;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.DecimalType;
import io.ksqlnode.type.SqlType.MapType;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The client and a running node against a real registry. */
class RegistryIT {
  private static final int BATCH = 2_000;
  private static final String PIPELINE =
      """
      CREATE STREAM j (id INT, price DECIMAL(6, 2), seen TIMESTAMP, tags MAP<STRING, INT>)
        WITH (KAFKA_TOPIC = '${t}', VALUE_FORMAT = 'JSON');
      CREATE STREAM a WITH (KAFKA_TOPIC = '${t}-avro', VALUE_FORMAT = 'AVRO') AS SELECT * FROM j;
      CREATE STREAM p WITH (KAFKA_TOPIC = '${t}-proto', VALUE_FORMAT = 'PROTOBUF') AS SELECT * FROM a;
      """;

  private static RealRegistry server;

  @BeforeAll
  static void start(@TempDir Path directory) throws IOException {
    server = new RealRegistry(directory);
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"AVRO", "PROTOBUF", "JSON_SR"})
  void columnsComeBackAsTheyWereRegistered(String format) {
    List<Field> columns =
        List.of(
            new Field("D", new DecimalType(6, 2)),
            new Field("T", SqlType.TIMESTAMP),
            new Field("M", new MapType(SqlType.STRING, SqlType.DATE)));
    Formats formats = new Formats(SchemaFormats.of(server.client()));
    Encoding bare = value(format, "columns-" + format);
    assertThatThrownBy(() -> formats.named(format).orElseThrow().infer(bare))
        .isInstanceOf(MissingSubjectException.class);
    Codec sink = formats.codec(value(format, bare.topic(), columns.toArray(Field[]::new)));
    assertThat(sink.incompatibilities()).isEmpty();
    assertThat(server.client().latest(bare.topic() + "-value")).isEmpty();
    sink.prepareToWrite();
    assertThat(sink.incompatibilities()).isEmpty();
    assertThat(formats.named(format).orElseThrow().infer(bare).fields()).isEqualTo(columns);
  }

  @Test
  void anIncompatibleSinkIsFoundWithoutWritingAndRefusedOnWriting()
      throws IOException, InterruptedException {
    Formats formats = new Formats(SchemaFormats.of(server.client()));
    Field id = new Field("ID", SqlType.STRING);
    formats.codec(value("AVRO", "strict", id)).prepareToWrite();
    server.send("PUT", "/config/strict-value", Map.of("compatibility", "BACKWARD"));
    SchemaText first = server.client().latest("strict-value").orElseThrow();
    assertThat(
            formats
                .codec(value("AVRO", "strict", id, new Field("N", SqlType.INTEGER)))
                .incompatibilities())
        .isEmpty();
    Codec changed = formats.codec(value("AVRO", "strict", new Field("ID", SqlType.INTEGER)));
    assertThat(changed.incompatibilities()).isNotEmpty();
    assertThatThrownBy(changed::prepareToWrite).isInstanceOf(SchemaException.class);
    assertThat(server.client().latest("strict-value")).contains(first);
  }

  @Test
  void fetchesReferencesAndKnowsWhatIsUnknown() throws IOException, InterruptedException {
    server.send(
        "POST",
        "/subjects/money/versions",
        Map.of(
            "schemaType",
            "PROTOBUF",
            "schema",
            "syntax = \"proto3\"; message Money { int64 cents = 1; }"));
    JsonNode registered =
        server.send(
            "POST",
            "/subjects/bills-value/versions",
            Map.of(
                "schemaType",
                "PROTOBUF",
                "schema",
                "syntax = \"proto3\"; import \"money.proto\"; message Bill { Money due = 1; }",
                "references",
                List.of(Map.of("name", "money.proto", "subject", "money", "version", 1))));
    SchemaRegistry client = server.client();
    SchemaText bill = client.schema(SchemaId.of(registered.path("id").asInt())).orElseThrow();
    assertThat(new Registered(bill).columns()).hasToString("[`due` STRUCT<`cents` BIGINT>]");
    assertThat(client.latest("bills-value")).contains(bill);
    client.register("copies-value", bill);
    assertThat(server.client().latest("copies-value")).contains(bill);
    assertThat(client.schema(SchemaId.of(0))).isEmpty();
    assertThat(client.schema(SchemaId.of(987_654))).isEmpty();
    assertThat(client.schema(new SchemaId.Guid(new UUID(1, 2)))).isEmpty();
  }

  @Test
  void jsonBecomesAvroAndThenProtobufThroughAnOutage(@TempDir Path state) throws Exception {
    TestKafka kafka = TestKafka.shared();
    String topic = kafka.newTopic("orders", 2);
    KsqlNode.Builder impatient =
        kafka
            .node(state)
            .set("ksql.schema.registry.url", server.url())
            .set("ksql.schema.registry.max.retries", 0);
    try (KsqlNode node = impatient.define("t", topic).sql(PIPELINE).build()) {
      node.start();
      node.awaitReady(Duration.ofMinutes(1));
      Http http = new Http(node.httpUri().orElseThrow());
      send(topic, 0, id -> bytes(order(id)));
      eventually(() -> assertThat(kafka.records(topic + "-proto")).hasSize(BATCH));

      // Another producer's schema, which the node has not seen when the registry goes.
      SchemaText older =
          SchemaText.of(
              SchemaType.AVRO,
              "{\"type\":\"record\",\"name\":\"Old\",\"fields\":[{\"name\":\"id\",\"type\":\"int\"}]}");
      Function<JsonNode, byte[]> encoder =
          RegisteredJson.encoder(server.client().register(topic + "-old", older), older, null);
      send(topic, 1, id -> bytes(order(id)));
      server.stop();
      try {
        send(topic + "-avro", 2, id -> encoder.apply(Registered.json(order(id))));
        send(topic, 3, id -> bytes(order(id)));
        eventually(
            () -> {
              HttpResponse<String> readiness = http.get("/readyz");
              assertThat(readiness.body()).contains("Schema Registry", "cannot be reached");
              assertThat(readiness.statusCode()).isEqualTo(503);
            });
        assertThat(http.get("/healthz").statusCode()).isEqualTo(200);
      } finally {
        server.start();
      }
      kafka.send(List.of(new ProducerRecord<>(topic + "-avro", new byte[] {0, 0, 9, 9, 9, 2})));

      String deadLetters = "ksql-node-" + node.status().service() + "-dead-letters";
      eventually(() -> assertThat(kafka.records(deadLetters)).hasSize(1));
      eventually(() -> assertThat(kafka.records(topic + "-proto")).hasSize(4 * BATCH));
      eventually(() -> assertThat(http.get("/readyz").statusCode()).isEqualTo(200));
      assertEachOrderOnce(topic + "-proto");
    }
  }

  @Test
  void aNodeWaitsForASubjectThatDoesNotExistYet(@TempDir Path state) throws Exception {
    String topic = TestKafka.shared().newTopic("late", 1);
    String sql =
        """
        CREATE STREAM a WITH (KAFKA_TOPIC = '${t}', VALUE_FORMAT = 'AVRO');
        CREATE STREAM j WITH (KAFKA_TOPIC = '${t}-json', VALUE_FORMAT = 'JSON') AS SELECT * FROM a;
        """;
    KsqlNode.Builder builder =
        TestKafka.shared().node(state).set("ksql.schema.registry.url", server.url());
    try (KsqlNode node = builder.define("t", topic).sql(sql).build()) {
      node.start();
      Http http = new Http(node.httpUri().orElseThrow());
      eventually(() -> assertThat(http.get("/readyz").body()).contains(topic + "-value"));
      Codec producer =
          new Formats(SchemaFormats.of(server.client()))
              .codec(value("AVRO", topic, new Field("n", SqlType.INTEGER)));
      TestKafka.shared()
          .send(List.of(new ProducerRecord<>(topic, producer.writer(0).write(Row.of(5)))));
      eventually(
          () ->
              assertThat(TestKafka.shared().values(topic + "-json")).containsExactly("{\"N\":5}"));
    }
  }

  private static void assertEachOrderOnce(String topic) {
    RegisteredJson library = new RegisteredJson(server.client());
    assertThat(
            TestKafka.shared().records(topic).stream()
                .map(
                    record ->
                        library
                            .decode(record.value(), Part.VALUE, record.headers())
                            .orElseThrow()
                            .value()
                            .toString())
                .sorted()
                .toList())
        .isEqualTo(
            IntStream.range(0, 4 * BATCH)
                .mapToObj(id -> id / BATCH == 2 ? bareOrder(id) : order(id))
                .sorted()
                .toList());
  }

  private static void send(String topic, int batch, IntFunction<byte[]> value) {
    TestKafka.shared()
        .send(
            IntStream.range(batch * BATCH, (batch + 1) * BATCH)
                .mapToObj(id -> new ProducerRecord<byte[], byte[]>(topic, value.apply(id)))
                .toList());
  }

  private static String order(int id) {
    return "{\"ID\":" + id + ",\"PRICE\":12.50,\"SEEN\":1700000000123,\"TAGS\":{\"n\":" + id + "}}";
  }

  private static String bareOrder(int id) {
    return "{\"ID\":" + id + ",\"PRICE\":null,\"SEEN\":null,\"TAGS\":{}}";
  }

  private static Encoding value(String format, String topic, Field... columns) {
    return new Encoding(format, topic, Part.VALUE, List.of(columns), true, Map.of());
  }
}
