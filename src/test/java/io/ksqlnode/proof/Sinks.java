package io.ksqlnode.proof;

import io.ksqlnode.local.TestKafka;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;

/** Follows the committed values of some topics, which need not exist yet. */
final class Sinks implements AutoCloseable {
  private static final Duration POLL = Duration.ofMillis(200);

  private final KafkaConsumer<String, String> consumer;
  private final Map<String, List<String>> values = new HashMap<>();

  Sinks(TestKafka kafka, List<String> topics, int partitions) {
    consumer =
        new KafkaConsumer<>(
            Map.of(
                "bootstrap.servers",
                kafka.bootstrapServers(),
                "isolation.level",
                "read_committed",
                "auto.offset.reset",
                "earliest",
                "allow.auto.create.topics",
                false,
                "max.poll.records",
                Integer.MAX_VALUE),
            new StringDeserializer(),
            new StringDeserializer());
    topics.forEach(topic -> values.put(topic, new ArrayList<>()));
    consumer.assign(
        topics.stream()
            .flatMap(
                topic -> IntStream.range(0, partitions).mapToObj(p -> new TopicPartition(topic, p)))
            .toList());
  }

  /** Takes in what comes during a fifth of a second. */
  void read() {
    long end = System.nanoTime() + POLL.toNanos();
    for (long left = POLL.toNanos(); left > 0; left = end - System.nanoTime()) {
      consumer
          .poll(Duration.ofNanos(left))
          .forEach(record -> values.get(record.topic()).add(record.value()));
    }
  }

  void readToEnd() {
    consumer
        .endOffsets(consumer.assignment())
        .forEach(
            (partition, end) -> {
              while (consumer.position(partition) < end) {
                read();
              }
            });
  }

  List<String> values(String topic) {
    return values.get(topic);
  }

  @Override
  public void close() {
    consumer.close();
  }
}
