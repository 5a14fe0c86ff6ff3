package io.ksqlnode.streams.aggregate;

import io.ksqlnode.plan.node.Aggregate;
import io.ksqlnode.plan.node.KeyWindow;
import io.ksqlnode.plan.node.Windowing;
import io.ksqlnode.streams.flow.Clock;
import io.ksqlnode.streams.flow.DeadLetters;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.KeyColumns;
import io.ksqlnode.streams.flow.Operator;
import io.ksqlnode.streams.flow.Progress;
import io.ksqlnode.streams.flow.Reason;
import io.ksqlnode.streams.flow.TaskContext;
import io.ksqlnode.type.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Admits rows to an aggregate, while they are still in the order of their source partition. It
 * turns away those with a NULL key or a closed window, and gives the others their {@link Layout}.
 */
final class Gate implements Operator {
  private final @Nullable Windowing window;
  private final boolean ofTable;
  private final KeyColumns key;
  private final int[] arguments;
  private final int horizon;
  private final int payload;
  private final SourceClocks clocks;

  /** The clock that it has passed on. Its input's starts again with every restart. */
  private final Clock passed;

  private final DeadLetters deadLetters;
  private final Event admitted;
  private final Operator next;

  Gate(Layout layout, SourceClocks clocks, TaskContext context, Operator next) {
    Aggregate node = layout.node();
    List<Field> columns = node.input().shape().columns();
    window = node.window();
    ofTable = layout.isOfTable();
    key = new KeyColumns(columns, node.groupColumns());
    arguments = layout.arguments().stream().mapToInt(Integer::intValue).toArray();
    horizon = layout.horizon();
    payload = layout.payload();
    this.clocks = clocks;
    passed = context.clock(node.role() + ".passed");
    deadLetters = context.deadLetters(columns);
    admitted = new Event(layout.admitted().size());
    this.next = next;
  }

  @Override
  public void accept(Event event) {
    if (event.deleted && !ofTable) {
      return;
    }
    if (key.hasNull(event.row)) {
      // A retracted row was reported when it came.
      if (!event.deleted) {
        deadLetters.report(Reason.NULL_KEY, event, "a GROUP BY column is NULL");
      }
      return;
    }
    if (window == null || admit(event, window)) {
      key.copy(event.row, admitted.row);
      for (int i = 0; i < arguments.length; i++) {
        admitted.row.setFrom(payload + i, event.row, arguments[i]);
      }
      next.accept(admitted.causedBy(event));
    }
  }

  /** Sets the row's horizon, and says whether any window may still take it. */
  private boolean admit(Event event, Windowing window) {
    long closed = Times.before(clocks.raise(event), window.size() + window.grace());
    if (window.type() == KeyWindow.Type.SESSION) {
      // An old row may belong to a session that is still open, which only the state knows.
      admitted.row.setLong(horizon, closed);
      return true;
    }
    long first = Times.startAfter(event.time - window.size(), window);
    if (first <= closed) {
      deadLetters.report(Reason.LATE, event, Times.LATE);
      first = Times.startAfter(closed, window);
    }
    admitted.row.setLong(horizon, first);
    return first <= event.time;
  }

  /** Rows that were filtered out upstream moved no clock here, so they close no window either. */
  @Override
  public void advance(Progress progress) {
    if (window == null) {
      next.advance(progress);
    } else {
      passed.raise(Math.min(progress.clock(), clocks.greatest()));
      next.advance(progress.withClock(passed.time()));
    }
  }
}
