package io.ksqlnode.streams.aggregate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.node.Compilation;
import io.ksqlnode.node.QueryFiles;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.SourceFile;
import io.ksqlnode.streams.Dataflow;
import io.ksqlnode.streams.Environment;
import io.ksqlnode.streams.Names;
import io.ksqlnode.streams.memory.MemoryCluster;
import io.ksqlnode.streams.memory.MemoryTask;
import io.ksqlnode.type.Blob;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;

/**
 * One aggregate in memory. It reads {@code events} or {@code people}, whose records have a key
 * {@code k} and the text {@code g,n}.
 */
final class Run {
  private static final String SERVICE = "test";
  private static final String TOPIC = "input";
  private static final String SOURCES =
      """
      CREATE STREAM events (k STRING KEY, g STRING, n INT)
        WITH (KAFKA_TOPIC = 'input', VALUE_FORMAT = 'DELIMITED');
      CREATE TABLE people (k STRING PRIMARY KEY, g STRING, n INT)
        WITH (KAFKA_TOPIC = 'input', VALUE_FORMAT = 'DELIMITED');
      """;

  final MemoryCluster cluster;
  private final Dataflow dataflow;

  Run(String select, int partitions, long heapBytes) {
    this(compile(select), partitions, heapBytes);
  }

  Run(Compilation compilation, int partitions, long heapBytes) {
    cluster = new MemoryCluster(SERVICE, compilation.formats());
    cluster.topics().create(TOPIC, partitions);
    dataflow =
        Dataflow.of(
            compilation.program().queries().get(0),
            new Environment(SERVICE, compilation.formats(), cluster.topics()::facts));
    cluster.start(dataflow, heapBytes);
  }

  static Compilation compile(String select) {
    String sql = SOURCES + "CREATE TABLE o AS " + select;
    List<SourceFile> texts = List.of(new SourceFile("test.sql", sql));
    return Compilation.of(Settings.defaults(), new QueryFiles(List.of(), texts, Map.of()));
  }

  void append(int partition, long time, String key, @Nullable String value) {
    byte[] bytes = value == null ? null : value.getBytes(UTF_8);
    cluster
        .topics()
        .append(new ProducerRecord<>(TOPIC, partition, time, key.getBytes(UTF_8), bytes));
  }

  /** Reads everything, with tasks that go at uneven speeds, and commit and crash at random. */
  void shake(Random random) {
    List<MemoryTask> tasks = cluster.tasks();
    for (int step = 0; step < 400; step++) {
      MemoryTask task = tasks.get(random.nextInt(1 + random.nextInt(tasks.size())));
      switch (random.nextInt(12)) {
        case 0 -> task.crash();
        case 1 -> task.beat();
        case 2, 3, 4 -> task.commit();
        default -> task.read(task.inputs().get(0), 1 + random.nextInt(12));
      }
    }
    cluster.settle();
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

  /** Each dead letter as the values of some of its headers. */
  List<String> deadLetters(String... headers) {
    return cluster.topics().records(Names.deadLetterTopic(SERVICE)).stream()
        .map(
            letter ->
                Stream.of(headers)
                    .map(name -> letter.headers().lastHeader("ksql-node." + name).value())
                    .map(value -> new String(value, UTF_8))
                    .collect(Collectors.joining(" ")))
        .toList();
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
