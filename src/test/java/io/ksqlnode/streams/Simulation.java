package io.ksqlnode.streams;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.ksqlnode.node.Compilation;
import io.ksqlnode.node.QueryFiles;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.SourceFile;
import io.ksqlnode.streams.memory.MemoryCluster;
import io.ksqlnode.streams.memory.MemoryTask;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;

/** One query on the in-memory host, whose tasks a test may run, commit and crash as it likes. */
public abstract class Simulation {
  private static final String SERVICE = "test";

  public final MemoryCluster cluster;
  protected final Dataflow dataflow;

  /** Makes each topic with so many partitions, and starts the first query. */
  protected Simulation(
      Compilation compilation,
      Map<String, Integer> partitions,
      long heapBytes,
      Map<TopicPartition, Long> handOver) {
    cluster = new MemoryCluster(SERVICE, compilation.formats());
    partitions.forEach(cluster.topics()::create);
    Environment environment =
        new Environment(
            SERVICE, compilation.formats(), cluster.topics()::facts, handOver, new QueryCounters());
    dataflow = Dataflow.of(compilation.program().queries().get(0), environment);
    cluster.start(dataflow, heapBytes);
  }

  protected static Compilation compileFile(String sql) {
    List<SourceFile> texts = List.of(new SourceFile("test.sql", sql));
    return Compilation.of(Settings.defaults(), new QueryFiles(List.of(), texts, Map.of()));
  }

  /** Reads everything, with tasks that go at uneven speeds, and commit and crash at random. */
  public void shake(Random random) {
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
    settle();
  }

  /** Drains, and lets enough heartbeats pass for every task to count as idle. */
  public void settle() {
    for (int round = 0; round < 3; round++) {
      cluster.drain();
      for (MemoryTask task : cluster.tasks()) {
        task.beat();
        task.commit();
      }
    }
    cluster.drain();
  }

  /** Each dead letter as the values of some of its headers. */
  public List<String> deadLetters(String... headers) {
    return cluster.topics().records(Names.deadLetterTopic(SERVICE)).stream()
        .map(
            letter ->
                Stream.of(headers)
                    .map(name -> letter.headers().lastHeader("ksql-node." + name).value())
                    .map(value -> new String(value, UTF_8))
                    .collect(Collectors.joining(" ")))
        .toList();
  }
}
