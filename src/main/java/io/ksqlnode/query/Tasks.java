package io.ksqlnode.query;

import io.ksqlnode.streams.Dataflow;
import io.ksqlnode.streams.flow.Host;
import io.ksqlnode.streams.flow.Stage;
import io.ksqlnode.streams.flow.Store;
import io.ksqlnode.streams.flow.Task;
import io.ksqlnode.streams.memory.MemoryStore;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;

/** All the tasks of a dataflow, on one thread. Nothing is committed, and no topic is written. */
final class Tasks {
  private final Map<TopicPartition, Runner> readers = new LinkedHashMap<>();
  private final List<Runner> runners = new ArrayList<>();
  private final Deque<ProducerRecord<byte[], byte[]>> exchanged = new ArrayDeque<>();
  private final Map<TopicPartition, Boolean> caughtUp = new LinkedHashMap<>();
  private final long heapBytes;

  Tasks(Dataflow dataflow) {
    int count = dataflow.stages().stream().mapToInt(Stage::partitions).sum();
    heapBytes = Runtime.getRuntime().maxMemory() / 4 / count;
    for (Stage stage : dataflow.stages()) {
      for (int partition = 0; partition < stage.partitions(); partition++) {
        Runner runner = new Runner(dataflow, stage, partition);
        runners.add(runner);
        for (Stage.Input input : stage.inputs()) {
          readers.put(new TopicPartition(input.topic(), partition), runner);
        }
      }
    }
  }

  /** The event time that a source's partition has reached. */
  long clock(TopicPartition partition) {
    return reader(partition).task.clock(partition.topic());
  }

  void expect(TopicPartition partition) {
    reader(partition).task.expect(partition.topic());
  }

  void process(Feed.Batch batch) {
    caughtUp.put(batch.partition(), batch.caughtUp());
    process(batch.partition(), batch.records(), batch.caughtUp(), false);
    deliver();
  }

  /** Tells each source that time has passed, so that an idle partition holds no window open. */
  void beat() {
    caughtUp.forEach((partition, idle) -> process(partition, List.of(), idle, true));
    deliver();
  }

  /** Runs until no task holds back a result. */
  void flush() {
    for (boolean moved = true; moved; ) {
      moved = false;
      for (Runner runner : runners) {
        runner.task.flush();
        runner.commit();
        moved |= !exchanged.isEmpty();
        deliver();
      }
    }
  }

  private void deliver() {
    for (var sent = exchanged.poll(); sent != null; sent = exchanged.poll()) {
      ConsumerRecord<byte[], byte[]> record =
          new ConsumerRecord<>(sent.topic(), sent.partition(), 0, sent.key(), sent.value());
      process(new TopicPartition(sent.topic(), sent.partition()), List.of(record), true, false);
    }
  }

  private void process(
      TopicPartition from, List<ConsumerRecord<byte[], byte[]>> batch, boolean idle, boolean beat) {
    Runner runner = reader(from);
    boolean finished = runner.task.process(from.topic(), batch, idle, beat);
    while (!finished) {
      finished = runner.task.process(from.topic(), List.of(), idle, false);
    }
    runner.commit();
  }

  private Runner reader(TopicPartition partition) {
    return Objects.requireNonNull(readers.get(partition));
  }

  private final class Runner implements Host {
    private final int partition;
    private final Map<String, MemoryStore> stores = new HashMap<>();
    private final Task task;

    Runner(Dataflow dataflow, Stage stage, int partition) {
      this.partition = partition;
      task = dataflow.open(stage, this);
    }

    void commit() {
      stores.values().forEach(MemoryStore::commit);
    }

    @Override
    public int partition() {
      return partition;
    }

    @Override
    public Store store(String name) {
      return stores.computeIfAbsent(name, unused -> new MemoryStore());
    }

    @Override
    public void send(ProducerRecord<byte[], byte[]> record) {
      exchanged.add(record);
    }

    @Override
    public OptionalLong recall(String clock) {
      return OptionalLong.empty();
    }

    @Override
    public void remember(String clock, long time) {}

    @Override
    public boolean isOld(ConsumerRecord<byte[], byte[]> record) {
      return false;
    }

    @Override
    public long heapBytes() {
      return heapBytes;
    }
  }
}
