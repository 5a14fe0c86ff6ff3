package io.ksqlnode.streams.join;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.ksqlnode.node.Compilation;
import io.ksqlnode.streams.Simulation;
import io.ksqlnode.streams.flow.Stage;
import io.ksqlnode.streams.memory.MemoryTask;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;

/**
 * One query in memory, over the streams {@code a} and {@code b}, the tables {@code t} and {@code u}
 * and the preloaded table {@code p}. Each has the columns of a {@link Line}.
 */
final class JoinRun extends Simulation {
  private static final List<String> SOURCES = List.of("a", "b", "t", "u", "p");
  private static final String DECLARATION =
      "CREATE %s %s (k STRING %s, g STRING, id INT)"
          + " WITH (KAFKA_TOPIC = '%2$s', VALUE_FORMAT = 'DELIMITED'%s);\n";

  private final Random random;
  private int ids;

  /** With one partition in each topic, and heap enough. */
  JoinRun(String query) {
    this(query, new Random(1), source -> 1, Long.MAX_VALUE, Map.of());
  }

  /** Topics have the same number of partitions or not, and tasks have heap or none, at random. */
  static JoinRun random(String query, long seed) {
    Random random = new Random(seed);
    int spread = 1 + 2 * random.nextInt(2);
    long heapBytes = random.nextBoolean() ? 0 : Long.MAX_VALUE;
    return new JoinRun(query, random, source -> 3 - random.nextInt(spread), heapBytes, Map.of());
  }

  JoinRun(
      String query,
      Random random,
      Function<String, Integer> partitions,
      long heapBytes,
      Map<TopicPartition, Long> handOver) {
    super(
        compile(query),
        SOURCES.stream().collect(Collectors.toMap(source -> source, partitions)),
        heapBytes,
        handOver);
    this.random = random;
  }

  private static Compilation compile(String query) {
    StringBuilder sql = new StringBuilder();
    for (String source : SOURCES) {
      sql.append(
          "ab".contains(source)
              ? DECLARATION.formatted("STREAM", source, "KEY", "")
              : DECLARATION.formatted(
                  "TABLE", source, "PRIMARY KEY", source.equals("p") ? ", PRELOAD = true" : ""));
    }
    return compileFile(sql + query);
  }

  /**
   * Appends random lines to a source, with few keys, NULLs and, to a table, tombstones.
   *
   * @param disorder how far a line's time may lie behind that of those before it
   */
  List<Line> fill(String source, int count, int disorder) {
    List<Line> lines = new ArrayList<>();
    long time = disorder;
    for (int i = 0; i < count; i++) {
      time += 100 * random.nextInt(4);
      boolean tombstone = !"ab".contains(source) && random.nextInt(5) == 0;
      String group = random.nextInt(8) == 0 ? null : "k" + random.nextInt(7);
      Line line =
          new Line(
              time - 100L * random.nextInt(disorder / 100 + 1),
              "k" + random.nextInt(6),
              group,
              tombstone ? null : ++ids);
      append(source, line);
      lines.add(line);
    }
    return lines;
  }

  void append(String source, Line line) {
    byte[] value = line.value() == null ? null : line.value().getBytes(UTF_8);
    cluster
        .topics()
        .append(new ProducerRecord<>(source, null, line.time(), line.k().getBytes(UTF_8), value));
  }

  /** Appends a line, and runs until nothing is left to do. */
  void send(String source, Line line) {
    append(source, line);
    cluster.drain();
  }

  void shake() {
    shake(random);
  }

  /** The value of each record of the sink, which is a stream. */
  List<String> results() {
    return cluster.topics().records("O").stream().map(record -> text(record.value())).toList();
  }

  /** The values that the sink, a table, is left with, by key. */
  Map<String, String> table() {
    Map<String, String> table = new HashMap<>();
    for (ConsumerRecord<byte[], byte[]> record : cluster.topics().records("O")) {
      table.compute(
          text(record.key()), (key, old) -> record.value() == null ? null : text(record.value()));
    }
    return table;
  }

  /** Each entry of each store, as the store's name, the key, = and the value, in hex. */
  List<String> stored() {
    HexFormat hex = HexFormat.of();
    List<String> entries = new ArrayList<>();
    for (MemoryTask task : cluster.tasks()) {
      task.stores()
          .forEach(
              (name, store) ->
                  store
                      .entries()
                      .forEach(
                          (key, value) ->
                              entries.add(
                                  name + ":" + hex.formatHex(key) + "=" + hex.formatHex(value))));
    }
    return entries;
  }

  List<String> exchanges() {
    return dataflow.stages().stream()
        .flatMap(stage -> stage.inputs().stream())
        .map(Stage.Input::exchange)
        .filter(Objects::nonNull)
        .toList();
  }

  private static String text(byte[] bytes) {
    return new String(bytes, UTF_8);
  }
}
