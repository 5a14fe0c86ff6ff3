package io.ksqlnode;

import static io.ksqlnode.local.Eventually.eventually;
import static io.ksqlnode.local.TestKafka.bytes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.confluent.ksql.function.udf.Udf;
import io.confluent.ksql.function.udf.UdfDescription;
import io.ksqlnode.format.registry.RealRegistry;
import io.ksqlnode.local.LocalKafka;
import io.ksqlnode.local.TestKafka;
import io.ksqlnode.node.QueryState;
import io.ksqlnode.node.QueryStatus;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Supervision and the embedding API, on a real broker. */
public class KsqlNodeIT {
  private static final Duration PATIENCE = Duration.ofSeconds(90);
  private static final String EVENTS =
      "CREATE STREAM events (k VARCHAR KEY, n INT) WITH (KAFKA_TOPIC='${in}', VALUE_FORMAT='JSON');";

  @TempDir Path directory;
  private final TestKafka kafka = TestKafka.shared();
  private final String input = TestKafka.unique("in");
  private final String prefix = TestKafka.unique("out") + "-";

  @UdfDescription(name = "shout", description = "Upper case, and loud.")
  public static class Shout {
    @Udf
    public String shout(String text) {
      return text.toUpperCase(Locale.ROOT) + "!";
    }
  }

  private KsqlNode.Builder node(String sql) {
    return kafka
        .node(directory)
        .set("output.topic.name.prefix", prefix)
        .define("in", input)
        .sql(EVENTS + sql);
  }

  private static QueryStatus query(KsqlNode node, String id) {
    return node.status().query(id).orElseThrow(() -> new AssertionError("no query " + id));
  }

  @Test
  void mistakesAreDiagnostics() {
    assertThatThrownBy(node("CREATE STREAM a AS SELECT m FROM events;").set("nope", 1)::build)
        .isInstanceOfSatisfying(
            DiagnosticException.class,
            refused ->
                assertThat(refused.diagnostics())
                    .extracting(Diagnostic::code)
                    .containsExactly("unknown-setting", "unknown-column"));
  }

  @Test
  void twoNodesShareAProcessButNotTheirFunctions() throws Exception {
    kafka.createTopic(input, 2);
    kafka.send(input, "a", "{\"n\":1}");
    kafka.send(input, "a", "{\"n\":2}");
    String loud = "CREATE STREAM loud AS SELECT k, SHOUT(k) AS word FROM events;";
    assertThatThrownBy(node(loud)::build).hasMessageContaining("SHOUT");
    try (KsqlNode one = node(loud).function(Shout.class).build();
        KsqlNode other =
            node("CREATE TABLE sums AS SELECT k, SUM(n) AS total FROM events GROUP BY k;")
                .build()) {
      one.start();
      other.start();
      other.awaitReady(PATIENCE);
      eventually(
          () -> {
            assertThat(kafka.values(prefix + "LOUD")).hasSize(2).containsOnly("{\"WORD\":\"A!\"}");
            assertThat(other.lookup("sums", "a")).contains(Map.of("K", "a", "TOTAL", 3));
          });
      assertThat(other.lookup("SUMS", "b")).isEmpty();
      assertThatThrownBy(() -> other.lookup("sum", "a")).hasMessageContaining("SUMS?");
      assertThatThrownBy(() -> other.lookup("sums", "a", 1))
          .isInstanceOf(DiagnosticException.class);
    }
  }

  @Test
  void aMissingTopicIsWaitedFor() throws Exception {
    try (KsqlNode node = node("CREATE STREAM copy AS SELECT * FROM events;").build()) {
      node.start();
      eventually(
          () ->
              assertThatThrownBy(() -> node.awaitReady(Duration.ZERO))
                  .isInstanceOf(TimeoutException.class)
                  .hasMessageContaining(input));
      kafka.createTopic(input, 1);
      node.awaitReady(PATIENCE);
    }
  }

  @Test
  void aMissingSubjectIsWaitedFor() throws Exception {
    kafka.createTopic(input, 1);
    String sql =
        """
        CREATE SOURCE CONNECTOR feed WITH ('connector.class'='FileStreamSource', 'topic'='${in}');
        CREATE STREAM inferred WITH (KAFKA_TOPIC='${in}', VALUE_FORMAT='AVRO');
        CREATE STREAM copy WITH (VALUE_FORMAT='JSON') AS SELECT n FROM inferred;
        """;
    try (RealRegistry registry = new RealRegistry(directory);
        KsqlNode node = node(sql).set("schema.registry.url", registry.url()).build()) {
      node.start();
      eventually(() -> assertThat(node.status().problem()).contains(input + "-value"));
      assertThat(node.status().problem())
          .contains("list the columns or deploy the connector first");
      assertThat(node.status().healthy()).isTrue();
      String schema = "{'type':'record','name':'R','fields':[{'name':'n','type':'int'}]}";
      registry.send(
          "POST",
          "/subjects/" + input + "-value/versions",
          Map.of("schema", schema.replace('\'', '"')));
      node.awaitReady(PATIENCE);
    }
  }

  @Test
  void aFailedQueryIsRestartedAndDisturbsNoOther() throws Exception {
    kafka.createTopic(input, 1);
    kafka.send(input, "a", "private text");
    String sql =
        """
        CREATE STREAM tolerant AS SELECT * FROM events;
        SET 'ksql.fail.on.bad.record' = 'true';
        CREATE STREAM strict AS SELECT * FROM events;
        """;
    try (KsqlNode node = node(sql).build()) {
      node.start();
      eventually(() -> assertThat(query(node, "CSAS_STRICT").restarts()).isGreaterThan(1));
      eventually(() -> assertThat(query(node, "CSAS_TOLERANT").warning()).contains("JSON"));
      kafka.send(input, "a", "{\"n\":1}");
      eventually(() -> assertThat(kafka.values(prefix + "TOLERANT")).containsExactly("{\"N\":1}"));
      assertThat(query(node, "CSAS_TOLERANT").restarts()).isZero();
      assertThat(query(node, "CSAS_STRICT").lastError()).contains(input);
      assertThat(node.status().healthy()).isTrue();
      assertThat(node.status().toString()).doesNotContain("private");
    }
  }

  @Test
  void aJoinWaitsForTheQueryThatFeedsIt() throws Exception {
    kafka.createTopic(input, 2);
    String probes = kafka.newTopic("probes", 2);
    kafka.send(
        IntStream.range(0, 5000)
            .mapToObj(
                i -> new ProducerRecord<>(input, null, 1L, bytes("k" + i), bytes("{\"n\":7}")))
            .toList());
    kafka.send(probes, "7", "{\"id\":1}");
    String sql =
        """
        CREATE STREAM probes (n VARCHAR KEY, id INT) WITH (KAFKA_TOPIC='%s', VALUE_FORMAT='JSON');
        CREATE TABLE counts AS SELECT CAST(n AS VARCHAR) AS n, COUNT(*) AS seen FROM events GROUP BY CAST(n AS VARCHAR);
        CREATE STREAM answers AS SELECT p.n, seen FROM probes p LEFT JOIN counts c ON p.n = c.n;
        """;
    try (KsqlNode node = node(sql.formatted(probes)).build()) {
      node.start();
      eventually(() -> assertThat(kafka.values(prefix + "ANSWERS")).isNotEmpty());
      assertThat(kafka.values(prefix + "ANSWERS")).containsExactly("{\"SEEN\":5000}");
    }
  }

  @Test
  void anOutageFailsReadinessButNotHealthAndLosesNothing() throws Exception {
    Path data = directory.resolve("kafka");
    LocalKafka broker = LocalKafka.start(data, 0, Map.of());
    TestKafka own = new TestKafka(broker.bootstrapServers());
    own.createTopic(input, 1);
    try (KsqlNode node =
        node("CREATE STREAM copy AS SELECT * FROM events;")
            .set("bootstrap.servers", broker.bootstrapServers())
            .build()) {
      node.start();
      own.send(input, "a", "{\"n\":1}");
      eventually(() -> assertThat(own.values(prefix + "COPY")).hasSize(1));
      broker.close();
      eventually(() -> assertThat(node.status().problem()).contains("cannot reach Kafka"));
      assertThat(node.status().ready()).isFalse();
      assertThat(node.status().healthy()).isTrue();

      broker = LocalKafka.start(data, broker.port(), Map.of());
      own.send(input, "a", "{\"n\":2}");
      eventually(
          () -> assertThat(own.values(prefix + "COPY")).containsExactly("{\"N\":1}", "{\"N\":2}"));
      node.awaitReady(PATIENCE);
      node.close();
      assertThat(query(node, "CSAS_COPY").state()).isEqualTo(QueryState.STOPPED);
    } finally {
      own.closeClients();
      broker.close();
    }
  }
}
