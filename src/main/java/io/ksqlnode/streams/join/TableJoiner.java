package io.ksqlnode.streams.join;

import static io.ksqlnode.streams.join.Layout.LEFT;
import static io.ksqlnode.streams.join.Layout.RIGHT;

import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.Operator;
import io.ksqlnode.streams.flow.Progress;
import io.ksqlnode.streams.flow.TaskContext;

/** Joins two tables on their primary keys. A result's time is the later of its rows'. */
final class TableJoiner implements Operator {
  private final Input[] inputs;
  private final TableRows[] tables;
  private final JoinedRow joined;
  private final Operator next;

  TableJoiner(Layout layout, TaskContext context, Operator next) {
    inputs = layout.inputs(context);
    tables =
        new TableRows[] {
          new TableRows(layout.join(), LEFT, inputs[LEFT], context),
          new TableRows(layout.join(), RIGHT, inputs[RIGHT], context)
        };
    joined = new JoinedRow(layout, inputs, context);
    this.next = next;
  }

  @Override
  public void accept(Event event) {
    int side = event.side;
    if (!tables[side].apply(event)) {
      return;
    }
    joined.set(side, event.row);
    StoredRow partner = tables[Layout.other(side)].find(inputs[side], event.row);
    if (partner != null) {
      joined.set(Layout.other(side), partner);
      next.accept(withPartner(event, Math.max(event.time, partner.time())));
    } else if (inputs[side].isOuter()) {
      next.accept(
          event.deleted
              ? joined.delete(side, event, event.time)
              : joined.alone(side, event, event.time));
    }
  }

  @Override
  public void advance(Progress progress) {
    next.advance(progress);
  }

  private Event withPartner(Event event, long time) {
    if (!event.deleted) {
      int kept = inputs[LEFT].isOuter() ? LEFT : RIGHT;
      return joined.matches(event, time)
          ? joined.pair(event, time)
          : joined.alone(kept, event, time);
    }
    int other = Layout.other(event.side);
    return inputs[other].isOuter()
        ? joined.alone(other, event, time)
        : joined.delete(other, event, time);
  }
}
