package io.ksqlnode.proof;

import static io.ksqlnode.local.Eventually.eventually;
import static io.ksqlnode.local.TestKafka.bytes;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.local.TestKafka;
import io.ksqlnode.streams.Names;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import javax.management.JMException;
import javax.management.MBeanServer;
import javax.management.ObjectName;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a take-over costs, after kill -9 and after a clean stop. */
class TakeOverIT {
  private static final int PARTITIONS = 2;
  private static final String APPLICATION = Names.applicationId(Pool.SERVICE, "CTAS_COUNTS", 1);
  private static final String SQL =
      """
      CREATE STREAM events (k STRING KEY, n INT) WITH (KAFKA_TOPIC = 'events', VALUE_FORMAT = 'DELIMITED');
      CREATE TABLE counts AS SELECT k, COUNT(*) AS n FROM events GROUP BY k;
      """;

  /** Longer than this test waits for anything. */
  private static final String LONG_SESSION = "--set=consumer.session.timeout.ms=240000";

  private final List<String> keys =
      IntStream.range(0, 5_000).mapToObj(i -> UUID.randomUUID().toString()).toList();

  @Test
  void stateOutlivesKillAndACleanStopWaitsForNoTimeout(@TempDir Path directory) throws Exception {
    try (Pool pool = new Pool(directory, SQL, 2)) {
      TestKafka kafka = pool.kafka();
      Machine first = pool.machines().get(0);
      kafka.createTopic("events", PARTITIONS);
      first.start();
      countEach(kafka, keys, 1);
      // So little state would never leave RocksDB's write buffer, which a kill loses.
      first.stop();
      first.start();
      countEach(kafka, keys.subList(0, 20), 2);
      first.kill();
      // The first run's last fetch of its empty changelog may have brought all that it then wrote.
      long readBeforeKill = changelogBytes("BytesOutPerSec");
      first.start(LONG_SESSION);
      countEach(kafka, keys.subList(20, 40), 2);
      long written = changelogBytes("BytesInPerSec");
      long readAgain = changelogBytes("BytesOutPerSec") - readBeforeKill;
      assertThat(readAgain).isLessThan(written / 10);

      pool.machines().get(1).start(LONG_SESSION);
      pool.machines().get(1).node().awaitReady();
      Instant stopped = Instant.now();
      first.stop();
      countEach(kafka, keys.subList(40, 60), 2);
      Duration handOver = Duration.between(stopped, Instant.now());
      assertThat(changelogBytes("BytesOutPerSec") - readBeforeKill)
          .as("a node without state reads it all")
          .isGreaterThan(written / 2);
      System.out.printf(
          "After kill -9, %d of %d changelog bytes were read. A clean stop handed over in %d ms%n",
          readAgain, written, handOver.toMillis());
    }
  }

  private static void countEach(TestKafka kafka, List<String> keys, int count) {
    kafka.send(
        keys.stream().map(key -> new ProducerRecord<>("events", bytes(key), bytes("1"))).toList());
    eventually(
        () ->
            assertThat(keys.stream().map(kafka.table("COUNTS")::get))
                .containsOnly(Integer.toString(count)));
  }

  /** By the count of the broker, which runs in this JVM. */
  private static long changelogBytes(String meter) throws JMException {
    MBeanServer server = ManagementFactory.getPlatformMBeanServer();
    String pattern =
        "kafka.server:type=BrokerTopicMetrics,name=%s,topic=%s-*-changelog"
            .formatted(meter, APPLICATION);
    long bytes = 0;
    for (ObjectName name : server.queryNames(new ObjectName(pattern), null)) {
      bytes += (Long) server.getAttribute(name, "Count");
    }
    return bytes;
  }
}
