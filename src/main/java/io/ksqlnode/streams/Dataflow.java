package io.ksqlnode.streams;

import io.ksqlnode.format.Codec;
import io.ksqlnode.plan.Query;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.streams.flow.DeadLetters;
import io.ksqlnode.streams.flow.Flow;
import io.ksqlnode.streams.flow.Host;
import io.ksqlnode.streams.flow.Operator;
import io.ksqlnode.streams.flow.Stage;
import io.ksqlnode.streams.flow.Task;
import io.ksqlnode.streams.row.Sink;
import io.ksqlnode.streams.row.TopicFacts;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;

/** A query, compiled and ready for a host. Making one does no I/O. */
public final class Dataflow {
  private final String applicationId;
  private final List<Stage> stages;
  private final DeadLetters.Factory deadLetters;
  private final List<Reading> readings;
  private final boolean replays;
  private final Output output;

  /**
   * What a host must know of the results.
   *
   * @param maxBatchBytes the largest batch that both the sink and the dead-letter topic take
   */
  public record Output(boolean table, int maxBatchBytes, List<Codec> codecs) {}

  /** The codecs with which one scan reads a topic, of which one at least needs schemas. */
  record Reading(String topic, @Nullable Codec key, Codec value) {}

  private Dataflow(
      String applicationId,
      Flow flow,
      DeadLetters.Factory deadLetters,
      List<Reading> readings,
      boolean replays,
      Output output) {
    this.applicationId = applicationId;
    this.stages = Stage.of(flow, applicationId);
    this.deadLetters = deadLetters;
    this.readings = readings;
    this.replays = replays;
    this.output = output;
  }

  /** A persistent query, which writes to its sink and to the dead-letter topic. */
  public static Dataflow of(Query query, Environment environment) {
    FlowBuilder builder = new FlowBuilder(query.root(), environment);
    Codec key = environment.formats().codec(query.sink().key());
    Codec value = environment.formats().codec(query.sink().value());
    TopicFacts topic = environment.topics().apply(query.sink().topic().name());
    TopicFacts letters = environment.topics().apply(Names.deadLetterTopic(environment.service()));
    int maxBatchBytes = Math.min(topic.maxRecordBytes(), letters.maxRecordBytes());
    Operator.Factory sink = Sink.factory(query, key, value, topic, environment.counters().written);
    // KSQL 5.x writes a tombstone for every row of a table that fails a filter.
    boolean classic = query.settings().get(Keys.DIALECT) == Keys.Dialect.CLASSIC;
    Flow flow = classic ? query.root().accept(builder) : builder.build(query.root());
    return new Dataflow(
        Names.applicationId(environment.service(), query.id(), query.revision()),
        flow.then(sink),
        new DeadLetterWriter(query, builder.topics(), environment),
        builder.readings(),
        !environment.handOver().isEmpty(),
        new Output(query.sink().isTable(), maxBatchBytes, List.of(key, value)));
  }

  /** A plan whose results and bad records go to the caller. */
  public static Dataflow of(
      PlanNode root, Environment environment, Operator results, DeadLetters badRecords) {
    FlowBuilder builder = new FlowBuilder(root, environment);
    Flow flow = builder.build(root).then((context, next) -> results);
    return new Dataflow(
        "select",
        flow,
        (host, columns) -> badRecords,
        builder.readings(),
        false,
        new Output(root.shape().isTable(), TopicFacts.DEFAULT_MAX_RECORD_BYTES, List.of()));
  }

  public String applicationId() {
    return applicationId;
  }

  public Output output() {
    return output;
  }

  /** Whether any stage has a store. Such a query always runs exactly once. */
  public boolean hasState() {
    return stages.stream().anyMatch(stage -> !stage.stores().isEmpty());
  }

  /** The stages, upstream first. */
  public List<Stage> stages() {
    return stages;
  }

  public Task open(Stage stage, Host host) {
    return new Task(stage, host, deadLetters, replays);
  }

  /**
   * Does what must come before any task runs, such as registering the sink's schemas.
   *
   * @throws UnavailableException if that cannot be done now
   */
  public void prepareToWrite() {
    output.codecs().forEach(Codec::prepareToWrite);
  }

  /**
   * Fetches the schemas that a batch of a topic needs, so that no task has to wait.
   *
   * @throws UnavailableException if they cannot be had now
   */
  public void prefetch(String topic, List<ConsumerRecord<byte[], byte[]>> batch) {
    for (Reading reading : readings) {
      if (reading.topic().equals(topic)) {
        for (ConsumerRecord<byte[], byte[]> record : batch) {
          if (reading.key() != null && record.key() != null) {
            reading.key().prefetch(record.key(), record.headers());
          }
          if (record.value() != null) {
            reading.value().prefetch(record.value(), record.headers());
          }
        }
      }
    }
  }
}
