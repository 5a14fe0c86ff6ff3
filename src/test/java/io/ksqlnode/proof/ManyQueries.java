package io.ksqlnode.proof;

import static io.ksqlnode.local.TestKafka.bytes;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.cli.NodeProcess;
import io.ksqlnode.local.LocalKafka;
import io.ksqlnode.local.TestKafka;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Measures one node that runs a hundred small queries on its default settings. Linux only. */
public final class ManyQueries {
  private static final int QUERIES = 100;
  private static final int PARTITIONS = 2;
  private static final int KEYS = 1_000;
  private static final int BACKLOG = 50_000;
  private static final int KEPT_BY_FILTER = 50;
  private static final Duration WARM_UP = Duration.ofSeconds(20);
  private static final Duration IDLE = Duration.ofSeconds(30);
  private static final Duration PATIENCE = Duration.ofMinutes(5);
  private static final String SOURCE =
      "CREATE STREAM events (k STRING KEY, page STRING, n INT) WITH (KAFKA_TOPIC='events', VALUE_FORMAT='JSON');\n";
  private static final String FILTER =
      "CREATE STREAM q%d WITH (VALUE_FORMAT='DELIMITED') AS SELECT k, n FROM events WHERE n %% "
          + KEPT_BY_FILTER
          + " = 0;\n";
  private static final String COUNT =
      "CREATE TABLE q%d WITH (VALUE_FORMAT='DELIMITED') AS SELECT k, AS_VALUE(k) AS name, COUNT(*) AS n FROM events GROUP BY k;\n";
  private static final String REPARTITIONED =
      "CREATE TABLE q%d WITH (VALUE_FORMAT='DELIMITED') AS SELECT page, AS_VALUE(page) AS name, COUNT(*) AS n FROM events WINDOW TUMBLING (SIZE 1 HOUR) GROUP BY page;\n";
  private static final List<String> KINDS = List.of(FILTER, COUNT, FILTER, REPARTITIONED);
  private static final List<String> SINKS =
      IntStream.range(0, QUERIES).mapToObj(i -> "Q" + i).toList();

  private final TestKafka kafka;
  private final List<String> misses = new ArrayList<>();
  private int sent;

  private ManyQueries(TestKafka kafka) {
    this.kafka = kafka;
  }

  /** Takes an empty directory, and the launcher. */
  public static void main(String[] arguments) {
    Path directory = Path.of(arguments[0]);
    int status = 1;
    try (LocalKafka broker =
        LocalKafka.start(
            directory.resolve("broker"), 0, Map.of("auto.create.topics.enable", "false"))) {
      new ManyQueries(new TestKafka(broker.bootstrapServers())).run(directory, arguments[1]);
      status = 0;
    } catch (Exception | AssertionError failure) {
      failure.printStackTrace();
    }
    System.exit(status);
  }

  private void run(Path directory, String launcher) throws IOException, InterruptedException {
    StringBuilder sql = new StringBuilder(SOURCE);
    IntStream.range(0, QUERIES).forEach(i -> sql.append(KINDS.get(i % KINDS.size()).formatted(i)));
    Files.writeString(directory.resolve("many.sql"), sql);
    kafka.createTopic("events", PARTITIONS);
    send(1);
    Instant start = Instant.now();
    try (Sinks sinks = new Sinks(kafka, SINKS, PARTITIONS);
        NodeProcess node =
            new NodeProcess(
                List.of(launcher),
                directory,
                Map.of(),
                "--queries-file=many.sql",
                "--bootstrap-servers=" + kafka.bootstrapServers(),
                "--http-port=0")) {
      awaitAnswers(sinks, node);
      report("until all have answered, s", secondsSince(start), 60);
      report("peak memory so far, MiB", peakMemory(node), 1024);
      start = Instant.now();
      send(BACKLOG);
      awaitAnswers(sinks, node);
      System.out.printf(
          "%d records went through each query in %.1f s%n", BACKLOG, secondsSince(start));
      report("idle, % of a core", idleShare(node), 10);
      report("peak memory, MiB", peakMemory(node), 1024);
      start = Instant.now();
      assertThat(node.stop()).as(node::output).isZero();
      report("until stopped, s", secondsSince(start), 20);
      assertThat(node.output()).contains("Stopped");
    }
    assertThat(misses).as("figures past their targets").isEmpty();
  }

  private void send(int count) {
    List<ProducerRecord<byte[], byte[]>> records = new ArrayList<>();
    for (int end = sent + count; sent < end; sent++) {
      String value =
          "{\"page\":\"/p%d\",\"n\":%d,\"agent\":\"Mozilla/5.0 (X11; Linux x86_64) Gecko/20100101 Firefox/128.0\"}"
              .formatted(sent / 7 % KEYS, sent);
      records.add(
          new ProducerRecord<>(
              "events", null, 1_700_000_000_000L + sent, bytes("k" + sent % KEYS), bytes(value)));
    }
    kafka.send(records);
  }

  private void awaitAnswers(Sinks sinks, NodeProcess node) {
    Instant deadline = Instant.now().plus(PATIENCE);
    for (int i = 0; i < QUERIES; i++) {
      while (!isRight(KINDS.get(i % KINDS.size()), sinks.values(SINKS.get(i)))) {
        assertThat(node.handle().isAlive() && Instant.now().isBefore(deadline))
            .as(node::output)
            .isTrue();
        sinks.read();
      }
    }
  }

  private boolean isRight(String kind, List<String> values) {
    if (kind.equals(FILTER)) {
      return values.size() == (sent - 1) / KEPT_BY_FILTER + 1;
    }
    Map<String, Integer> counts = new HashMap<>();
    values.stream()
        .map(value -> value.split(","))
        .forEach(row -> counts.put(row[0], Integer.valueOf(row[1])));
    return counts.values().stream().mapToInt(Integer::intValue).sum() == sent;
  }

  private static double idleShare(NodeProcess node) throws InterruptedException {
    Thread.sleep(WARM_UP.toMillis());
    Duration before = node.handle().info().totalCpuDuration().orElseThrow();
    Thread.sleep(IDLE.toMillis());
    Duration used = node.handle().info().totalCpuDuration().orElseThrow().minus(before);
    return 100.0 * used.toMillis() / IDLE.toMillis();
  }

  private static double peakMemory(NodeProcess node) throws IOException {
    return Files.readAllLines(Path.of("/proc/" + node.handle().pid() + "/status")).stream()
        .filter(line -> line.startsWith("VmHWM:"))
        .mapToDouble(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024.0)
        .findFirst()
        .orElseThrow();
  }

  private static double secondsSince(Instant start) {
    return Duration.between(start, Instant.now()).toMillis() / 1000.0;
  }

  private void report(String what, double figure, int target) {
    System.out.printf("%-28s %7.1f   target %d%n", what, figure, target);
    if (figure > target) {
      misses.add(what);
    }
  }
}
