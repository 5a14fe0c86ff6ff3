package io.ksqlnode.streams.kafka;

import io.ksqlnode.streams.Dataflow;
import io.ksqlnode.streams.flow.Stage;
import io.ksqlnode.streams.flow.Task;
import java.util.Objects;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.streams.processor.api.Processor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.internals.InternalProcessorContext;
import org.jspecify.annotations.Nullable;

/**
 * The one processor of a sub-topology. Streams uses it again after an aborted transaction, so all
 * that it knows is made in {@code init} and dropped in {@code close}.
 */
final class StageProcessor implements Processor<byte[], byte[], Void, Void> {
  private final Dataflow dataflow;
  private final Stage stage;
  private final String hookName;
  private final MemoryBudget memory;
  private final long assignedAt = System.currentTimeMillis();
  private @Nullable Live live;

  StageProcessor(Dataflow dataflow, Stage stage, String hookName, MemoryBudget memory) {
    this.dataflow = dataflow;
    this.stage = stage;
    this.hookName = hookName;
    this.memory = memory;
  }

  @Override
  public void init(ProcessorContext<Void, Void> context) {
    live = new Live((InternalProcessorContext<Void, Void>) context);
  }

  @Override
  public void process(Record<byte[], byte[]> record) {
    Objects.requireNonNull(live).process(Batch.of(record.headers()));
  }

  @Override
  public void close() {
    if (live != null) {
      live.close();
      live = null;
    }
  }

  private final class Live {
    private final InternalProcessorContext<Void, Void> context;
    private final StreamsHost host;
    private final Task task;
    private final FlushHook hook;
    private Batch.@Nullable Poll lastPoll;

    Live(InternalProcessorContext<Void, Void> context) {
      this.context = context;
      host = new StreamsHost(context, memory::heapBytesPerTask, assignedAt);
      task = dataflow.open(stage, host);
      hook = context.getStateStore(hookName);
      hook.beforeCommit(
          () -> {
            task.flush();
            host.sendAll();
          });
      memory.countTasks(1);
    }

    void process(Batch batch) {
      if (batch.poll() != lastPoll) {
        lastPoll = batch.poll();
        lastPoll.partitions.stream()
            .filter(partition -> partition.partition() == host.partition())
            .forEach(partition -> task.expect(partition.topic()));
      }
      String topic = context.recordContext().topic();
      if (!task.process(topic, batch.records(), batch.caughtUp(), batch.beat())) {
        batch.poll().unfinished.add(new TopicPartition(topic, host.partition()));
      }
      host.sendAll();
      if (batch.poll().commit) {
        context.commit();
      }
    }

    void close() {
      hook.beforeCommit(() -> {});
      host.close();
      memory.countTasks(-1);
    }
  }
}
