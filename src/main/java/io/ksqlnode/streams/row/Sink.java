package io.ksqlnode.streams.row;

import io.ksqlnode.codegen.RowProgram;
import io.ksqlnode.codegen.RowPrograms;
import io.ksqlnode.format.Codec;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.plan.Query;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.node.Aggregate;
import io.ksqlnode.plan.node.Join;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.plan.node.Project;
import io.ksqlnode.streams.flow.DeadLetters;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.Operator;
import io.ksqlnode.streams.flow.Progress;
import io.ksqlnode.streams.flow.Reason;
import io.ksqlnode.streams.flow.TaskContext;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes a query's results to its topic. */
public final class Sink implements Operator {
  private final RecordEncoder encoder;

  /** Whether the key is the source's. Then no key is not the same as a key of NULL columns. */
  private final boolean keepsKey;

  private final @Nullable OneRow timestamp;
  private final TaskContext context;
  private final DeadLetters deadLetters;
  private final LongAdder written;
  private int uncounted;

  /** The sink of a query, which counts the records that it writes. */
  public static Operator.Factory factory(
      Query query, Codec key, Codec value, TopicFacts topic, LongAdder written) {
    Expr time = query.timestamp();
    Supplier<RowProgram> program = time == null ? null : RowPrograms.project(List.of(time));
    return (context, next) ->
        new Sink(
            new RecordEncoder(query.sink(), key, value, topic),
            keepsKey(query.root()),
            program == null ? null : new OneRow(program.get(), 1),
            context,
            context.deadLetters(query.sink().shape().columns()),
            written);
  }

  private static boolean keepsKey(PlanNode root) {
    return root.walk()
        .noneMatch(
            node ->
                node instanceof Aggregate
                    || node instanceof Join
                    || (node instanceof Project project && project.changesKey()));
  }

  private Sink(
      RecordEncoder encoder,
      boolean keepsKey,
      @Nullable OneRow timestamp,
      TaskContext context,
      DeadLetters deadLetters,
      LongAdder written) {
    this.encoder = encoder;
    this.keepsKey = keepsKey;
    this.timestamp = timestamp;
    this.context = context;
    this.deadLetters = deadLetters;
    this.written = written;
  }

  @Override
  public void accept(Event event) {
    if (event.replayed) {
      return;
    }
    long time = event.time;
    if (timestamp != null && !event.deleted) {
      time = timestamp.timeOf(event.row);
      if (time < 0) {
        deadLetters.report(Reason.TIMESTAMP, event, timestamp.problem());
        return;
      }
    }
    try {
      context.send(
          keepsKey && event.record != null && event.record.key() == null
              ? encoder.encodeKeyless(event.row, event.deleted, time, event.headers)
              : encoder.encode(event.row, event.deleted, time, event.headers));
      uncounted++;
    } catch (FormatException e) {
      deadLetters.report(Reason.UNWRITABLE, event, "cannot write the row: " + e.getMessage());
    }
  }

  @Override
  public void advance(Progress progress) {}

  @Override
  public void flush() {
    written.add(uncounted);
    uncounted = 0;
  }
}
