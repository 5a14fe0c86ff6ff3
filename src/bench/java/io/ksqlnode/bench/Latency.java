package io.ksqlnode.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/**
 * Sends 1,000 clicks a second through workloads/latency.sql, and prints how long each took from the
 * producer to a read-committed consumer. Arguments: BOOTSTRAP LOG COMMAND...
 */
public final class Latency {
  private static final int WARM_UP = 15_000;
  private static final int COUNT = WARM_UP + 15_000;
  private static final ObjectMapper JSON = new ObjectMapper();

  private final List<Click> clicks = Input.JSON.clicks(COUNT).toList();
  private final AtomicLongArray sent = new AtomicLongArray(COUNT);
  private final long[] passed = new long[COUNT];
  private final long[] counted = new long[COUNT];

  public static void main(String[] args) throws Exception {
    try (Topics topics = new Topics(args[0])) {
      topics.delete(topics.names());
      topics.create(List.of("clicks", "users", "passed", "counted"));
    }
    Process node =
        new ProcessBuilder(Arrays.copyOfRange(args, 2, args.length))
            .redirectErrorStream(true)
            .redirectOutput(Path.of(args[1]).toFile())
            .start();
    try {
      Latency latency = new Latency();
      new Thread(() -> latency.produce(args[0])).start();
      latency.consume(args[0]);
      latency.print("filter", latency.passed);
      latency.print("repartitioned aggregate", latency.counted);
    } finally {
      node.destroyForcibly();
    }
  }

  private void produce(String bootstrap) {
    try (var producer =
        new KafkaProducer<>(
            Map.<String, Object>of("bootstrap.servers", bootstrap),
            new StringSerializer(),
            new ByteArraySerializer())) {
      long start = System.nanoTime();
      for (int i = 0; i < COUNT; i++) {
        LockSupport.parkNanos(start + i * 1_000_000L - System.nanoTime());
        sent.set(i, System.nanoTime());
        producer.send(
            new ProducerRecord<>("clicks", clicks.get(i).key(), Input.JSON.write(clicks.get(i))));
      }
    }
  }

  /** A page's nth click has arrived once the page's count is n. */
  private void consume(String bootstrap) throws Exception {
    Map<String, Deque<Integer>> uncounted = new HashMap<>();
    Map<String, Integer> counts = new HashMap<>();
    clicks.forEach(
        c -> uncounted.computeIfAbsent(c.page(), page -> new ArrayDeque<>()).add((int) c.id()));
    Map<String, Object> config =
        Map.of(
            "bootstrap.servers",
            bootstrap,
            "isolation.level",
            "read_committed",
            "auto.offset.reset",
            "earliest");
    try (var consumer =
        new KafkaConsumer<>(config, new StringDeserializer(), new StringDeserializer())) {
      consumer.assign(
          Stream.of("passed", "counted")
              .flatMap(topic -> Topics.partitions(topic).stream())
              .toList());
      for (int left = 2 * COUNT; left > 0; ) {
        var records = consumer.poll(Duration.ofSeconds(60));
        long now = System.nanoTime();
        for (var record : records) {
          JsonNode row = JSON.readTree(record.value());
          if (record.topic().equals("passed")) {
            passed[row.get("EVENT_ID").asInt()] = now;
            left--;
          }
          for (; counts.getOrDefault(record.key(), 0) < row.path("N").asInt(); left--) {
            counts.merge(record.key(), 1, Integer::sum);
            counted[uncounted.get(record.key()).remove()] = now;
          }
        }
        if (records.isEmpty() && records.nextOffsets().isEmpty()) {
          throw new IllegalStateException(left + " results did not come within a minute");
        }
      }
    }
  }

  private void print(String query, long[] arrived) {
    long[] millis =
        IntStream.range(WARM_UP, COUNT)
            .mapToLong(i -> (arrived[i] - sent.get(i)) / 1_000_000)
            .sorted()
            .toArray();
    System.out.printf(
        "%s: median %d ms, p99 %d ms%n",
        query, millis[millis.length / 2], millis[millis.length * 99 / 100]);
  }
}
