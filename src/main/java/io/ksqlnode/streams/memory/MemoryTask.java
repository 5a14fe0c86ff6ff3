package io.ksqlnode.streams.memory;

import io.ksqlnode.streams.Dataflow;
import io.ksqlnode.streams.flow.Host;
import io.ksqlnode.streams.flow.Stage;
import io.ksqlnode.streams.flow.Store;
import io.ksqlnode.streams.flow.Task;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;

/** One task, with transactions of its own. Its caller says when it reads, commits and crashes. */
public final class MemoryTask implements Host {
  private final Dataflow dataflow;
  private final Stage stage;
  private final int partition;
  private final MemoryTopics topics;
  private final long heapBytes;
  private final List<String> inputs;
  private final Map<String, MemoryStore> stores = new TreeMap<>();
  private final List<ProducerRecord<byte[], byte[]>> uncommitted = new ArrayList<>();
  private final Map<String, Integer> endsAtCrash = new HashMap<>();
  private Positions committed = new Positions(new HashMap<>(), new HashMap<>());
  private Positions current = committed.copy();
  private @Nullable Task task;
  private boolean finished = true;

  private record Positions(Map<String, Integer> offsets, Map<String, Long> clocks) {
    Positions copy() {
      return new Positions(new HashMap<>(offsets), new HashMap<>(clocks));
    }
  }

  MemoryTask(Dataflow dataflow, Stage stage, int partition, MemoryTopics topics, long heapBytes) {
    this.dataflow = dataflow;
    this.stage = stage;
    this.partition = partition;
    this.topics = topics;
    this.heapBytes = heapBytes;
    inputs =
        stage.inputs().stream()
            .filter(i -> partition < i.partitions())
            .map(Stage.Input::topic)
            .toList();
    stage.stores().forEach(name -> stores.put(name, new MemoryStore()));
  }

  /** The topics that it reads. */
  public List<String> inputs() {
    return inputs;
  }

  /** How many records of a topic it has yet to read. */
  private int lag(String topic) {
    return topics.records(topic, partition).size() - current.offsets().getOrDefault(topic, 0);
  }

  /** Reads up to so many records of one topic as a batch. */
  public void read(String topic, int limit) {
    inputs.stream().filter(input -> lag(input) > 0).forEach(task()::expect);
    int from = current.offsets().getOrDefault(topic, 0);
    int to = from + Math.min(limit, lag(topic));
    current.offsets().put(topic, to);
    process(topic, topics.records(topic, partition).subList(from, to), false);
  }

  /** Gives each input a heartbeat, which also tells the task whether that input is caught up. */
  public void beat() {
    inputs.forEach(topic -> process(topic, List.of(), true));
  }

  /** Whether it has records of a topic to read, or rows that it could let go. */
  boolean hasWork(String topic) {
    return !finished || lag(topic) > 0;
  }

  private void process(String topic, List<ConsumerRecord<byte[], byte[]>> batch, boolean beat) {
    finished = task().process(topic, batch, lag(topic) == 0, beat);
  }

  public void commit() {
    task().flush();
    uncommitted.forEach(topics::append);
    uncommitted.clear();
    stores.values().forEach(MemoryStore::commit);
    committed = current.copy();
  }

  /** Loses its operators, and all that it did since its last commit. */
  public void crash() {
    task = null;
    inputs.forEach(topic -> endsAtCrash.put(topic, topics.records(topic, partition).size()));
    uncommitted.clear();
    stores.values().forEach(MemoryStore::abort);
    current = committed.copy();
  }

  /** Goes on from where a task with the same inputs and stores last committed. */
  void succeed(MemoryTask earlier) {
    stores.putAll(earlier.stores);
    committed = earlier.committed;
    current = committed.copy();
  }

  /** The same for the tasks that do the same part of one application's work. */
  String id() {
    return dataflow.applicationId() + "/" + dataflow.stages().indexOf(stage) + "/" + partition;
  }

  public Map<String, MemoryStore> stores() {
    return stores;
  }

  private Task task() {
    if (task == null) {
      task = dataflow.open(stage, this);
    }
    return task;
  }

  @Override
  public int partition() {
    return partition;
  }

  @Override
  public Store store(String name) {
    return Objects.requireNonNull(stores.get(name), name);
  }

  @Override
  public void send(ProducerRecord<byte[], byte[]> record) {
    uncommitted.add(record);
  }

  @Override
  public OptionalLong recall(String clock) {
    Long time = current.clocks().get(clock);
    return time == null ? OptionalLong.empty() : OptionalLong.of(time);
  }

  @Override
  public void remember(String clock, long time) {
    current.clocks().put(clock, time);
  }

  @Override
  public boolean isOld(ConsumerRecord<byte[], byte[]> record) {
    return record.offset() < endsAtCrash.getOrDefault(record.topic(), 0);
  }

  @Override
  public long heapBytes() {
    return heapBytes;
  }
}
