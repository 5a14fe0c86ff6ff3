package io.ksqlnode.streams.join;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.ksqlnode.node.Compilation;
import io.ksqlnode.node.QueryFiles;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.SourceFile;
import io.ksqlnode.streams.Dataflow;
import io.ksqlnode.streams.Environment;
import io.ksqlnode.streams.Names;
import io.ksqlnode.streams.QueryCounters;
import io.ksqlnode.streams.flow.Stage;
import io.ksqlnode.streams.memory.MemoryCluster;
import io.ksqlnode.streams.memory.MemoryTask;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;

/**
 * One query in memory, over the streams {@code a} and {@code b}, the tables {@code t} and {@code u}
 * and the preloaded table {@code p}. Each has the columns of a {@link Line}.
 */
final class JoinRun {
  private static final String SERVICE = "test";
  private static final List<String> SOURCES = List.of("a", "b", "t", "u", "p");
  private static final String DECLARATION =
      "CREATE %s %s (k STRING %s, g STRING, id INT)"
          + " WITH (KAFKA_TOPIC = '%2$s', VALUE_FORMAT = 'DELIMITED'%s);\n";

  final MemoryCluster cluster;
  private final Dataflow dataflow;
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
    StringBuilder sql = new StringBuilder();
    for (String source : SOURCES) {
      sql.append(
          "ab".contains(source)
              ? DECLARATION.formatted("STREAM", source, "KEY", "")
              : DECLARATION.formatted(
                  "TABLE", source, "PRIMARY KEY", source.equals("p") ? ", PRELOAD = true" : ""));
    }
    List<SourceFile> texts = List.of(new SourceFile("test.sql", sql + query));
    Compilation compilation =
        Compilation.of(Settings.defaults(), new QueryFiles(List.of(), texts, Map.of()));
    this.random = random;
    cluster = new MemoryCluster(SERVICE, compilation.formats());
    SOURCES.forEach(source -> cluster.topics().create(source, partitions.apply(source)));
    Environment environment =
        new Environment(
            SERVICE, compilation.formats(), cluster.topics()::facts, handOver, new QueryCounters());
    dataflow = Dataflow.of(compilation.program().queries().get(0), environment);
    cluster.start(dataflow, heapBytes);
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

  /** Reads everything, with tasks that go at uneven speeds, and commit and crash at random. */
  void shake() {
    List<MemoryTask> tasks = new ArrayList<>(cluster.tasks());
    Collections.shuffle(tasks, random);
    for (int step = 0; step < 120 * tasks.size(); step++) {
      MemoryTask task = tasks.get(random.nextInt(1 + random.nextInt(tasks.size())));
      switch (random.nextInt(12)) {
        case 0 -> task.crash();
        case 1 -> task.beat();
        case 2, 3, 4 -> task.commit();
        default ->
            task.read(
                task.inputs().get(random.nextInt(task.inputs().size())), 1 + random.nextInt(8));
      }
    }
    cluster.settle();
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

  /** Each dead letter as the values of some of its headers. */
  List<String> deadLetters(String... headers) {
    List<String> letters = new ArrayList<>();
    for (ConsumerRecord<byte[], byte[]> letter :
        cluster.topics().records(Names.deadLetterTopic(SERVICE))) {
      Stream<String> values =
          Stream.of(headers)
              .map(name -> text(letter.headers().lastHeader("ksql-node." + name).value()));
      letters.add(String.join(" ", values.toList()));
    }
    return letters;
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
