package io.ksqlnode.streams.join;

import static io.ksqlnode.streams.join.Layout.LEFT;
import static io.ksqlnode.streams.join.Layout.RIGHT;

import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.Operator;
import io.ksqlnode.streams.flow.Progress;
import io.ksqlnode.streams.flow.TaskContext;

/** Looks up each row of a stream in a table, as that has been read so far. */
final class StreamTableJoiner implements Operator {
  private final Input stream;
  private final TableRows table;
  private final JoinedRow joined;
  private final Operator next;

  StreamTableJoiner(Layout layout, TaskContext context, Operator next) {
    Input[] inputs = layout.inputs(context);
    stream = inputs[LEFT];
    table = new TableRows(layout.join(), RIGHT, inputs[RIGHT], context);
    joined = new JoinedRow(layout, inputs, context);
    this.next = next;
  }

  @Override
  public void accept(Event event) {
    if (event.side == RIGHT) {
      table.apply(event);
    } else if (!event.deleted) {
      lookUp(event);
    }
  }

  @Override
  public void advance(Progress progress) {
    next.advance(progress);
  }

  private void lookUp(Event event) {
    joined.set(LEFT, event.row);
    StoredRow found = stream.key().hasNull(event.row) ? null : table.find(stream, event.row);
    if (found != null) {
      joined.set(RIGHT, found);
    }
    if (found != null && joined.matches(event, event.time)) {
      next.accept(joined.pair(event, event.time));
    } else if (stream.isOuter()) {
      next.accept(joined.alone(LEFT, event, event.time));
    }
  }
}
