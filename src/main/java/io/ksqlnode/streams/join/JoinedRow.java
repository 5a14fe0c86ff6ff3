package io.ksqlnode.streams.join;

import io.ksqlnode.codegen.RowCondition;
import io.ksqlnode.codegen.RowOutput;
import io.ksqlnode.plan.node.Join;
import io.ksqlnode.plan.node.KeyWindow;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.streams.flow.DeadLetters;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.Reason;
import io.ksqlnode.streams.flow.TaskContext;
import io.ksqlnode.type.Row;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The result that a task is putting together. Each side stays as it was set until set again. */
final class JoinedRow implements RowOutput {
  private final Input[] inputs;
  private final @Nullable RowCondition condition;
  private final DeadLetters deadLetters;
  private final Event result;
  private final @Nullable KeyWindow window;
  private final int keyCount;

  /** Where each side's columns start, and then where the time is. */
  private final int[] starts;

  /** For each side, the columns that give the result's key and any window's bounds. */
  private final int[][] keySources;

  private boolean reporting;

  JoinedRow(Layout layout, Input[] inputs, TaskContext context) {
    Join join = layout.join();
    Shape shape = join.shape();
    this.inputs = inputs;
    condition = layout.condition() == null ? null : layout.condition().get();
    deadLetters = context.deadLetters(shape.columns());
    result = new Event(shape.columns().size());
    window = shape.window();
    keyCount = shape.keyCount();
    starts = new int[] {join.leftOffset(), join.rightOffset(), shape.columns().size() - 1};
    List<Integer> leftKey =
        join.strategy() instanceof Join.ForeignKey ? Layout.keyOf(shape) : join.left().keyColumns();
    keySources =
        new int[][] {
          keySources(leftKey, join.left().node().shape(), join.leftOffset()),
          keySources(join.right().keyColumns(), join.right().node().shape(), join.rightOffset())
        };
  }

  private static int[] keySources(List<Integer> key, Shape shape, int offset) {
    IntStream bounds = IntStream.range(shape.keyCount(), shape.firstValue());
    return IntStream.concat(key.stream().mapToInt(Integer::intValue), bounds)
        .map(column -> offset + column)
        .toArray();
  }

  void set(int side, Row row) {
    result.row.setFrom(starts[side], row, 0, starts[side + 1] - starts[side]);
  }

  void set(int side, StoredRow row) {
    inputs[side].read(row, result.row, starts[side]);
  }

  /** Whether both sides, as they are set, meet the rest of the ON clause. */
  boolean matches(Event cause, long time) {
    reporting = true;
    return meetsCondition(cause, time);
  }

  /** The same for a pair that was tested before, whose failures have had their dead letters. */
  boolean matchesAgain(Event cause, long time) {
    reporting = false;
    return meetsCondition(cause, time);
  }

  /** The result for both sides. */
  Event pair(Event cause, long time) {
    return finish(Layout.LEFT, cause, time);
  }

  /** The result for one side, with NULL for the other. */
  Event alone(int side, Event cause, long time) {
    int other = Layout.other(side);
    result.row.setNull(starts[other], starts[other + 1]);
    return finish(side, cause, time);
  }

  /** The delete of the result that has this side's key. */
  Event delete(int side, Event cause, long time) {
    finish(side, cause, time).deleted = true;
    result.row.setNull(starts[Layout.LEFT], starts[Layout.RIGHT + 1]);
    return result;
  }

  @Override
  public Row next() {
    throw new IllegalStateException("a condition makes no rows");
  }

  @Override
  public void fail(String message) {
    if (reporting) {
      deadLetters.report(Reason.EXPRESSION, result, message);
    }
  }

  private boolean meetsCondition(Event cause, long time) {
    return condition == null || condition.test(pair(cause, time).row, this);
  }

  private Event finish(int side, Event cause, long time) {
    Row row = result.row;
    int[] sources = keySources[side];
    for (int i = 0; i < sources.length; i++) {
      row.setFrom(i, row, sources[i]);
    }
    if (side == Layout.RIGHT && window != null && !window.isSession()) {
      // The sides' windows may differ in size, and the result's are the left's.
      row.setLong(keyCount + 1, row.getLong(keyCount) + window.size());
    }
    row.setLong(starts[Layout.RIGHT + 1], time);
    result.causedBy(cause);
    result.time = time;
    result.deleted = false;
    return result;
  }
}
