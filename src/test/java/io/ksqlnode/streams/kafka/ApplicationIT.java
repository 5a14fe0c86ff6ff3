package io.ksqlnode.streams.kafka;

import static io.ksqlnode.local.TestKafka.bytes;
import static io.ksqlnode.local.TestKafka.text;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.local.Eventually;
import io.ksqlnode.local.TestKafka;
import io.ksqlnode.settings.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What batching relies on in Kafka Streams. An upgrade that changes it must fail here. */
class ApplicationIT {
  private static final int PARTITIONS = 3;

  private final TestKafka kafka = TestKafka.shared();
  private final String in = kafka.newTopic("in", PARTITIONS);
  private final String out = kafka.newTopic("out", PARTITIONS);
  @TempDir Path state;

  @Test
  void aFilterWritesEachRowOnceThroughAbortsAndARestart() {
    try (Running query =
        query("STREAM", "SELECT id, n FROM events WHERE n % 2 = 0").seeded().start()) {
      int rows = feedThroughFaults(query);
      List<String> expected =
          IntStream.range(0, rows)
              .filter(n -> n % 2 == 0)
              .mapToObj(n -> "{\"N\":" + n + "}")
              .sorted()
              .toList();

      Eventually.until("all rows", () -> kafka.records(out).size() >= expected.size());
      assertThat(kafka.values(out).stream().sorted().toList()).isEqualTo(expected);
    }
  }

  @Test
  void aRepartitionedCountIsExactThroughAbortsAndARestart() {
    String select = "SELECT kind, COUNT(*) AS n FROM events GROUP BY kind";
    try (Running query = query("TABLE", select).seeded().start()) {
      String count = "{\"N\":" + feedThroughFaults(query) / 2 + "}";

      Eventually.until(
          "the counts", () -> kafka.table(out).equals(Map.of("k0", count, "k1", count)));
    }
  }

  @Test
  void aPartitionThatIsReadFasterMakesNoOtherLate() {
    for (int partition = 0; partition < PARTITIONS; partition++) {
      int step = partition == 0 ? 1 : 100; // The first has far more rows to get through.
      List<ProducerRecord<byte[], byte[]>> rows = new ArrayList<>();
      for (int second = 0; second < 60_000; second += step) {
        rows.add(new ProducerRecord<>(in, partition, second * 1000L, bytes("a"), row(0)));
      }
      kafka.send(rows);
    }
    String select =
        "SELECT kind, COUNT(*) AS n FROM events WINDOW TUMBLING (SIZE 100 SECONDS, GRACE PERIOD 1 SECOND)"
            + " GROUP BY kind EMIT FINAL";
    try (Running query = query("TABLE", select).seeded().start()) {
      Eventually.until("the closed windows", () -> kafka.records(out).size() >= 598);

      assertThat(kafka.values(out)).containsOnly("{\"N\":102}");
      assertThat(query.deadLetters()).isEmpty();
    }
  }

  @Test
  void aSilentPartitionDoesNotHoldWindowsOpen() {
    kafka.send(
        List.of(
            new ProducerRecord<>(in, 1, 1_000L, bytes("a"), row(0)),
            new ProducerRecord<>(in, 1, 90_000L, bytes("a"), row(0))));
    String select =
        "SELECT kind, COUNT(*) AS n FROM events WINDOW TUMBLING (SIZE 1 MINUTE) GROUP BY kind EMIT FINAL";
    try (Running query = query("TABLE", select).seeded().start()) {
      Eventually.until("the first window", () -> kafka.values(out).equals(List.of("{\"N\":1}")));
      assertThat(query.deadLetters()).isEmpty();
    }
  }

  @Test
  void aRepartitionedJoinLosesNoPairOfABacklogAfterARestart() {
    String select =
        "SELECT a.n, b.kind FROM events a JOIN events b WITHIN 1 SECOND GRACE PERIOD 1 SECOND ON a.n = b.n";
    IntFunction<ProducerRecord<byte[], byte[]>> minute =
        n -> new ProducerRecord<>(in, n % PARTITIONS, n * 60_000L, bytes("a"), row(n));
    kafka.send(List.of(minute.apply(0)));
    try (Running query = query("STREAM", select).seeded().start()) {
      Eventually.until("the first pair", () -> kafka.records(out).size() == 1);
      query.stop();
      kafka.send(IntStream.range(1, 300).mapToObj(minute).toList());
      query.start();

      Eventually.until("all pairs", () -> kafka.records(out).size() == 300);
      assertThat(query.deadLetters()).isEmpty();
    }
  }

  @Test
  void rowsThatWaitedGoOverManyTurnsWithoutFurtherInput() {
    String other = kafka.newTopic("other", 1);
    kafka.send(
        IntStream.range(0, 20_000)
            .mapToObj(n -> new ProducerRecord<byte[], byte[]>(in, 0, 1L, null, row(n)))
            .toList());
    kafka.send(
        IntStream.range(0, 3_000)
            .mapToObj(n -> new ProducerRecord<byte[], byte[]>(other, 0, 2L, null, row(n)))
            .toList());
    String sql =
        """
        CREATE STREAM early (n INT) WITH (KAFKA_TOPIC='%s', VALUE_FORMAT='JSON');
        CREATE STREAM late (n INT) WITH (KAFKA_TOPIC='%s', VALUE_FORMAT='JSON');
        CREATE STREAM result WITH (KAFKA_TOPIC='%s') AS SELECT n FROM early UNION ALL SELECT n FROM late;
        """;
    Settings tiny =
        kafka.settings(state).with(Map.of("ksql.memory", "100000", "max.poll.records", 100));
    try (Running query = new Running(sql.formatted(in, other, out), tiny).seeded().start()) {
      Eventually.until("all rows", () -> kafka.records(out).size() >= 23_000);

      assertThat(kafka.records(out)).hasSize(23_000);
      assertThat(query.deadLetters()).isEmpty();
    }
  }

  @Test
  void aBadRecordDoesNotTakeItsBatchWithIt() {
    kafka.send(
        Stream.of(row(1), bytes("{\"n\":"), row(2))
            .map(value -> new ProducerRecord<>(in, bytes("a"), value))
            .toList());
    try (Running query = query("STREAM", "SELECT id, n FROM events").seeded().start()) {
      Eventually.until(
          "both rows", () -> kafka.values(out).equals(List.of("{\"N\":1}", "{\"N\":2}")));

      Eventually.eventually(() -> assertThat(query.deadLetters()).hasSize(1));
      ConsumerRecord<byte[], byte[]> letter = query.deadLetters().get(0);
      assertThat(text(letter.value())).isEqualTo("{\"n\":");
      assertThat(text(letter.headers().lastHeader("ksql-node.reason").value()))
          .isEqualTo("unreadable");
      assertThat(text(letter.headers().lastHeader("ksql-node.offset").value())).isEqualTo("1");
    }
  }

  @Test
  void aQueryWithoutOffsetsFailsAndReadsNothing() {
    kafka.send(List.of(new ProducerRecord<>(in, bytes("a"), row(1))));
    try (Running query = query("STREAM", "SELECT id, n FROM events").start()) {
      Eventually.until("the failure", () -> query.application().failure().isPresent());
      assertThat(kafka.records(out)).isEmpty();
    }
  }

  /** Writes rows until two transactions have been aborted and the query restarted. */
  private int feedThroughFaults(Running query) {
    int rows = 0;
    for (int aborts = 0; aborts < 2; ) {
      rows = feed(rows);
      aborts += query.abort() ? 1 : 0;
      Optional<Throwable> failure = query.application().failure();
      if (failure.isPresent()) {
        // An abort in the middle of a commit can end the application, and a node then restarts it.
        assertThat(failure.get()).hasStackTraceContaining("transaction");
        query.stop();
        query.start();
      }
    }
    query.stop();
    query.start();
    return feed(rows);
  }

  private int feed(int from) {
    int to = from + 200;
    kafka.send(
        IntStream.range(from, to)
            .mapToObj(n -> new ProducerRecord<>(in, bytes("id" + n), row(n)))
            .toList());
    return to;
  }

  private static byte[] row(int n) {
    return bytes("{\"n\":" + n + ",\"kind\":\"k" + n % 2 + "\"}");
  }

  private Running query(String kind, String select) {
    String sql =
        """
        CREATE STREAM events (id STRING KEY, n INT, kind STRING) WITH (KAFKA_TOPIC='%s', VALUE_FORMAT='JSON');
        CREATE %s result WITH (KAFKA_TOPIC='%s') AS %s;
        """;
    return new Running(sql.formatted(in, kind, out, select), kafka.settings(state));
  }
}
