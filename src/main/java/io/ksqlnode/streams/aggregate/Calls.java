package io.ksqlnode.streams.aggregate;

import io.ksqlnode.function.aggregate.Accumulator;
import io.ksqlnode.plan.node.Aggregate;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.type.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows rows to the accumulators of a group. The event is the one that the reporter is about. */
final class Calls {
  /** For each call, the column of its first argument in an admitted row. */
  private final int[] firsts;

  private final boolean[] distinct;

  Calls(Layout layout) {
    List<Aggregate.Call> calls = layout.node().calls();
    firsts = new int[calls.size()];
    distinct = new boolean[calls.size()];
    int column = layout.payload();
    for (int i = 0; i < firsts.length; i++) {
      firsts[i] = column;
      distinct[i] = calls.get(i).function().distinct();
      column += calls.get(i).arguments().size();
    }
  }

  /** Adds the row, or takes it out if it is deleted. DISTINCT calls are left to their values. */
  void add(Group group, Reporter reporter) {
    group.time = Math.max(group.time, reporter.event().time);
    group.headers = reporter.event().headers;
    for (int i = 0; i < firsts.length; i++) {
      if (!distinct[i]) {
        add(group, i, reporter);
      }
    }
  }

  void add(Group group, int call, Reporter reporter) {
    Event event = reporter.event();
    if (event.deleted) {
      ((Accumulator.Retractable) group.accumulators[call])
          .remove(event.row, firsts[call], reporter);
    } else {
      group.accumulators[call].add(event.row, firsts[call], reporter);
    }
  }

  /** Adds another group's rows. DISTINCT calls are left to their values. */
  void merge(Group group, Group other, Reporter reporter) {
    group.time = Math.max(group.time, other.time);
    group.headers = other.headers;
    for (int i = 0; i < firsts.length; i++) {
      if (!distinct[i]) {
        group.accumulators[i].merge(other.accumulators[i], reporter);
      }
    }
  }

  @Nullable Object argument(int call, Row row) {
    return row.get(firsts[call]);
  }
}
