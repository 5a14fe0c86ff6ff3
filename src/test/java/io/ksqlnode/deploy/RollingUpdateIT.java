package io.ksqlnode.deploy;

import static io.ksqlnode.local.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.KsqlNode;
import io.ksqlnode.cli.NodeProcess;
import io.ksqlnode.deploy.cluster.Groups;
import io.ksqlnode.local.Eventually;
import io.ksqlnode.local.TestKafka;
import io.ksqlnode.node.QueryState;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

/** Revisions change hands while rows flow, and nodes die part-way. */
class RollingUpdateIT extends OnBroker {
  private static final String PAGES =
      """
      CREATE TABLE pages (page STRING PRIMARY KEY, title STRING)
        WITH (KAFKA_TOPIC = '$pages', VALUE_FORMAT = 'JSON', PARTITIONS = 2, PRELOAD = true);
      INSERT INTO pages VALUES ('p0', 'x'); INSERT INTO pages VALUES ('p1', 'x');
      INSERT INTO pages VALUES ('p2', 'x');
      """;
  private static final String TITLED =
      "CREATE STREAM titled AS SELECT c.page, n FROM clicks c JOIN pages p ON c.page = p.page;";
  private static final String SUMS =
      "CREATE TABLE totals AS SELECT page, SUM(n) AS total FROM clicks WHERE page <> 'p0' GROUP BY page;";

  private final AtomicInteger sent = new AtomicInteger();

  @Test
  void noRowIsLostOrRepeated() throws Exception {
    String before = CLICKS + PAGES + COPY + TITLED + TOTALS;
    String after =
        CLICKS
            + PAGES
            + COPY.replace(";", " WHERE n >= 0;")
            + revised(TITLED, 2)
            + revised(SUMS, 2);
    ScheduledExecutorService load = Executors.newSingleThreadScheduledExecutor();
    try (NodeProcess first = trial.process(before, "first")) {
      KsqlNode second = trial.start(before);
      first.awaitReady();
      second.awaitReady(Duration.ofSeconds(90));
      Future<?> feeding = load.scheduleWithFixedDelay(() -> feed(20), 0, 20, TimeUnit.MILLISECONDS);
      Eventually.until("rows flow", () -> KAFKA.records(trial.topic("TITLED")).size() > 500);

      first.close();
      try (NodeProcess doomed = trial.process(after, "first")) {
        eventually(
            () ->
                assertThat(Trial.status(second, "CSAS_TITLED").state())
                    .isEqualTo(QueryState.SUPERSEDED));
        eventually(() -> assertThat(doomed.output()).contains("Revision 2 takes over"));
      }
      KsqlNode third = trial.start(after);
      second.close();
      Trial.awaitRebuilt(third, "CSAS_TITLED");
      Trial.awaitRebuilt(third, "CTAS_TOTALS");
      assertThat(feeding).isNotDone();
    } finally {
      load.shutdown();
    }
    assertThat(load.awaitTermination(30, TimeUnit.SECONDS)).isTrue();

    expectEachRowOnce("COPY");
    expectEachRowOnce("TITLED");
    trial.expectTable("TOTALS", "p1=" + sum(1), "p2=" + sum(2));
  }

  @Test
  void rowsThatTheOldRevisionHoldsAreWrittenThoughNoOldNodeIsLeft() throws Exception {
    trial.deploy(CLICKS + PAGES + TITLED, "repartition.purge.interval.ms=" + Long.MAX_VALUE);
    feed(30);
    expectEachRowOnce("TITLED");
    trial.close();
    // As if it had stopped after repartitioning these rows, and before joining them.
    Groups groups = new Groups(KAFKA.admin());
    String group = trial.group("CSAS_TITLED");
    strandRows(groups, group);
    feed(30);

    KsqlNode node = trial.deploy(CLICKS + PAGES + revised(TITLED.replace(" n ", " n, title "), 2));

    Trial.awaitRebuilt(node, "CSAS_TITLED");
    eventually(() -> assertThat(KAFKA.values(trial.topic("TITLED"))).hasSize(90));
    assertThat(
            KAFKA.values(trial.topic("TITLED")).stream()
                .filter(row -> !String.valueOf(row).contains("TITLE")))
        .hasSize(60);
  }

  @Test
  void heldRowsMeetATableThatTheOldRevisionHadNotFinishedReading() throws Exception {
    String sql = CLICKS + PAGES + TITLED;
    trial.deploy(sql, "repartition.purge.interval.ms=" + Long.MAX_VALUE);
    trial.click("a new 1");
    feed(3);
    expectEachRowOnce("TITLED");
    trial.close();
    strandRows(new Groups(KAFKA.admin()), trial.group("CSAS_TITLED"));
    KAFKA.send(trial.topic("pages"), "new", "{\"title\":\"y\"}");

    Trial.awaitRebuilt(trial.deploy(CLICKS + PAGES + revised(TITLED, 2)), "CSAS_TITLED");

    assertThat(KAFKA.table(trial.topic("TITLED"))).containsEntry("new", "{\"N\":1}");
  }

  /** Writes the rows that the repartition topic has had into it once more, unread. */
  private void strandRows(Groups groups, String group) {
    String repartition =
        groups.stableOffsets(group).keySet().stream()
            .map(TopicPartition::topic)
            .filter(topic -> topic.endsWith("left-repartition"))
            .findFirst()
            .orElseThrow();
    KAFKA.send(
        KAFKA.records(repartition).stream()
            .map(r -> new ProducerRecord<>(repartition, r.partition(), r.key(), r.value()))
            .toList());
  }

  private void feed(int rows) {
    KAFKA.send(
        IntStream.generate(sent::getAndIncrement)
            .limit(rows)
            .mapToObj(
                n ->
                    new ProducerRecord<>(
                        trial.topic("clicks"),
                        TestKafka.bytes("u" + n % 7),
                        TestKafka.bytes("{\"page\":\"p%d\",\"n\":%d}".formatted(n % 3, n))))
            .toList());
  }

  private void expectEachRowOnce(String sink) {
    List<String> all =
        IntStream.range(0, sent.get()).mapToObj(n -> "{\"N\":" + n + "}").sorted().toList();
    eventually(
        () ->
            assertThat(KAFKA.values(trial.topic(sink)).size()).isGreaterThanOrEqualTo(all.size()));
    assertThat(KAFKA.values(trial.topic(sink)).stream().sorted().toList()).isEqualTo(all);
  }

  private long sum(int page) {
    return LongStream.range(0, sent.get()).filter(n -> n % 3 == page).sum();
  }
}
