package io.ksqlnode.streams.aggregate;

import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.Operator;
import io.ksqlnode.streams.flow.Reason;
import io.ksqlnode.streams.flow.TaskContext;
import io.ksqlnode.type.BinaryCodec;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Row;
import java.util.List;

/** Makes an aggregate's output rows, and gives them to the next operator. */
final class Results {
  private final BinaryCodec keys;
  private final int keyCount;
  private final int firstResult;
  private final int timeColumn;
  private final Reporter reporter;
  private final Event event;
  private final Operator next;

  Results(Layout layout, TaskContext context, Operator next) {
    Shape shape = layout.node().shape();
    keys = layout.keyCodec();
    keyCount = shape.keyCount();
    firstResult = shape.firstValue();
    timeColumn = shape.columns().size() - 1;
    event = new Event(shape.columns().size());
    reporter = new Reporter(context.deadLetters(shape.columns())).about(event);
    this.next = next;
  }

  /** Sets the key of the rows to come, from the group columns at a position in a stored key. */
  Results key(byte[] storedKey, int from) {
    keys.read(new ByteSource(storedKey, from, storedKey.length), event.row, 0);
    return this;
  }

  /** Sets the key of the rows to come, from the first columns of a row. */
  Results key(Row row) {
    event.row.setFrom(0, row, 0, keyCount);
    return this;
  }

  /** Sets the window of the rows to come. */
  Results window(long start, long end) {
    event.row.setLong(keyCount, start);
    event.row.setLong(keyCount + 1, end);
    return this;
  }

  void emit(Group group) {
    fill(group);
    next.accept(event);
  }

  /** Makes a dead letter of a result, in place of emitting it. */
  void reject(Group group, Reason reason, String message) {
    fill(group);
    reporter.report(reason, message);
  }

  void delete(long time) {
    start(time, true);
    event.headers = List.of();
    next.accept(event);
  }

  private void fill(Group group) {
    start(group.time, false);
    event.headers = group.headers;
    for (int i = 0; i < group.accumulators.length; i++) {
      group.accumulators[i].result(event.row, firstResult + i, reporter);
    }
  }

  private void start(long time, boolean deleted) {
    event.time = time;
    event.deleted = deleted;
    event.row.setNull(firstResult, timeColumn);
    event.row.setLong(timeColumn, time);
  }
}
