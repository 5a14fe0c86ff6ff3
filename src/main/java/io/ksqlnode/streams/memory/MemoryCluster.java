package io.ksqlnode.streams.memory;

import io.ksqlnode.format.Formats;
import io.ksqlnode.plan.InsertedRow;
import io.ksqlnode.plan.Query;
import io.ksqlnode.streams.Dataflow;
import io.ksqlnode.streams.Environment;
import io.ksqlnode.streams.flow.Stage;
import io.ksqlnode.streams.row.RecordEncoder;
import io.ksqlnode.streams.row.TopicFacts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Queries and their topics, all in memory. Make the topics first, then start the queries. */
public final class MemoryCluster {
  private final MemoryTopics topics = new MemoryTopics();
  private final List<MemoryTask> tasks = new ArrayList<>();
  private final Map<String, MemoryTask> stopped = new HashMap<>();
  private final Environment environment;

  public MemoryCluster(String service, Formats formats) {
    environment = new Environment(service, formats, topics::facts);
  }

  public MemoryTopics topics() {
    return topics;
  }

  /** Every task, upstream first within each query. */
  public List<MemoryTask> tasks() {
    return tasks;
  }

  public Dataflow dataflowOf(Query query) {
    return Dataflow.of(query, environment);
  }

  public void start(Query query) {
    start(dataflowOf(query), Long.MAX_VALUE);
  }

  /** Starts a query whose tasks may each cache so many bytes. */
  public void start(Dataflow dataflow, long heapBytes) {
    dataflow.prepareToWrite();
    for (Stage stage : dataflow.stages()) {
      stage.inputs().forEach(input -> topics.create(input.topic(), input.partitions()));
      for (int partition = 0; partition < stage.partitions(); partition++) {
        MemoryTask task = new MemoryTask(dataflow, stage, partition, topics, heapBytes);
        Optional.ofNullable(stopped.remove(task.id())).ifPresent(task::succeed);
        tasks.add(task);
      }
    }
  }

  /** Stops every query. One that is started again goes on with its offsets and its state. */
  public void stop() {
    tasks.forEach(task -> stopped.put(task.id(), task));
    tasks.clear();
  }

  /** Appends a record, and runs until nothing is left to do. */
  public void send(ProducerRecord<byte[], byte[]> record) {
    topics.append(record);
    drain();
  }

  /** Writes the row of an INSERT ... VALUES, at time 0 unless it has its own. */
  public void send(InsertedRow row) {
    TopicFacts topic = topics.facts(row.target().topic().name());
    send(RecordEncoder.encode(row, environment.formats(), topic, 0));
  }

  /**
   * Runs until nothing is left to do. Each record is committed before the next, so that every
   * update shows. A task says that it is caught up only after those upstream of it have run.
   */
  public void drain() {
    for (boolean busy = true; busy; ) {
      busy = false;
      for (MemoryTask task : tasks) {
        for (String topic : task.inputs()) {
          do {
            busy |= task.hasWork(topic);
            task.read(topic, 1);
            task.commit();
          } while (task.hasWork(topic));
        }
      }
    }
  }
}
