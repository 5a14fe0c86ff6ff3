package io.ksqlnode.streams.aggregate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.node.Compilation;
import io.ksqlnode.streams.Simulation;
import io.ksqlnode.type.Blob;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;

/**
 * One aggregate in memory. It reads {@code events} or {@code people}, whose records have a key
 * {@code k} and the text {@code g,n}.
 */
final class Run extends Simulation {
  private static final String TOPIC = "input";
  private static final String SOURCES =
      """
      CREATE STREAM events (k STRING KEY, g STRING, n INT)
        WITH (KAFKA_TOPIC = 'input', VALUE_FORMAT = 'DELIMITED');
      CREATE TABLE people (k STRING PRIMARY KEY, g STRING, n INT)
        WITH (KAFKA_TOPIC = 'input', VALUE_FORMAT = 'DELIMITED');
      """;

  Run(String select, int partitions, long heapBytes) {
    this(compile(select), partitions, heapBytes);
  }

  Run(Compilation compilation, int partitions, long heapBytes) {
    super(compilation, Map.of(TOPIC, partitions), heapBytes, Map.of());
  }

  static Compilation compile(String select) {
    return compileFile(SOURCES + "CREATE TABLE o AS " + select);
  }

  void append(int partition, long time, String key, @Nullable String value) {
    byte[] bytes = value == null ? null : value.getBytes(UTF_8);
    cluster
        .topics()
        .append(new ProducerRecord<>(TOPIC, partition, time, key.getBytes(UTF_8), bytes));
  }

  List<ConsumerRecord<byte[], byte[]>> output() {
    return cluster.topics().records("O");
  }

  /** The rows that the sink is left with. */
  List<String> rows() {
    Map<Blob, String> table = new HashMap<>();
    for (ConsumerRecord<byte[], byte[]> record : output()) {
      if (record.value() == null) {
        assertThat(table.remove(Blob.of(record.key()))).as("the row of a tombstone").isNotNull();
      } else {
        table.put(Blob.of(record.key()), new String(record.value(), UTF_8));
      }
    }
    return List.copyOf(table.values());
  }

  /** The entries of every store. */
  List<Map.Entry<byte[], byte[]>> stored() {
    return cluster.tasks().stream()
        .flatMap(task -> task.stores().values().stream())
        .flatMap(store -> store.entries().entrySet().stream())
        .toList();
  }

  /** The values in the repartition topic. */
  List<byte[]> exchanged() {
    String topic = dataflow.stages().get(1).inputs().get(0).topic();
    return cluster.topics().records(topic).stream().map(ConsumerRecord::value).toList();
  }
}
