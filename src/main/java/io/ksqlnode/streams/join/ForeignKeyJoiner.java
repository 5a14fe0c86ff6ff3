package io.ksqlnode.streams.join;

import static io.ksqlnode.streams.join.Layout.LEFT;
import static io.ksqlnode.streams.join.Layout.RIGHT;

import io.ksqlnode.plan.node.Join;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.KeyColumns;
import io.ksqlnode.streams.flow.Operator;
import io.ksqlnode.streams.flow.Progress;
import io.ksqlnode.streams.flow.Store;
import io.ksqlnode.streams.flow.TaskContext;
import io.ksqlnode.streams.flow.Version;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;

/**
 * The second step of a foreign-key join. It keeps each right row with the left rows that refer to
 * it, and answers each change to either. See {@link Envelope}.
 */
final class ForeignKeyJoiner implements Operator {
  private static final int LEFT_ROWS = 1;

  private final Input[] inputs;
  private final KeyColumns primaryKey;
  private final Store store;
  private final TableRows table;
  private final JoinedRow joined;
  private final ByteSink key = new ByteSink();
  private final ByteSink value = new ByteSink();
  private final Event carrier;
  private final Operator next;

  ForeignKeyJoiner(Layout layout, TaskContext context, Operator next) {
    Join join = layout.join();
    Shape left = join.left().node().shape();
    inputs = layout.inputs(context);
    primaryKey = new KeyColumns(left.columns(), Layout.keyOf(left));
    store = context.store(join.role());
    table = new TableRows(join, RIGHT, inputs[RIGHT], context);
    joined = new JoinedRow(layout, inputs, context);
    carrier = Envelope.carrier(join.shape());
    this.next = next;
  }

  @Override
  public void accept(Event event) {
    if (event.side == LEFT) {
      acceptLeft(event);
    } else if (table.apply(event)) {
      store.scan(
          foreignKey(event).toByteArray(),
          (leftKey, stored) -> {
            answerAgain(Version.check(new ByteSource(stored)), event);
            return true;
          });
    }
  }

  @Override
  public void advance(Progress progress) {
    next.advance(progress);
  }

  private void acceptLeft(Event event) {
    Envelope envelope = Envelope.of(event.row);
    StoredRow right = null;
    if (!inputs[LEFT].key().hasNull(event.row)) {
      keep(event, envelope);
      right = table.find(inputs[LEFT], event.row);
    }
    joined.set(LEFT, event.row);
    long time = event.time;
    if (right != null) {
      joined.set(RIGHT, right);
      time = Math.max(time, right.time());
    }
    Event result =
        envelope.last() ? joined.delete(LEFT, event, time) : result(right != null, event, time);
    next.accept(envelope.wrap(result, carrier));
  }

  private void keep(Event event, Envelope envelope) {
    primaryKey.write(event.row, foreignKey(event));
    StoredRow row = envelope.last() ? null : inputs[LEFT].toStore(event, key);
    if (row != null) {
      Version.write(value.reset()).writeUnsigned(envelope.subscription());
      row.write(value);
    }
    store.put(key.toByteArray(), row == null ? null : value.toByteArray());
  }

  /** Gives a stored left row its result after a change to the right row. */
  private void answerAgain(ByteSource stored, Event right) {
    Envelope envelope = new Envelope(stored.readUnsigned(), Envelope.NO_LINK, false);
    StoredRow left = StoredRow.read(stored);
    joined.set(LEFT, left);
    joined.set(RIGHT, right.row);
    Event result = result(!right.deleted, right, Math.max(left.time(), right.time));
    next.accept(envelope.wrap(result, carrier));
  }

  private Event result(boolean hasRight, Event cause, long time) {
    if (hasRight && joined.matches(cause, time)) {
      return joined.pair(cause, time);
    }
    return inputs[LEFT].isOuter()
        ? joined.alone(LEFT, cause, time)
        : joined.delete(LEFT, cause, time);
  }

  /** The start of the keys of the left rows that have the event's join key. */
  private ByteSink foreignKey(Event event) {
    key.reset().writeByte(LEFT_ROWS);
    return inputs[event.side].key().write(event.row, key);
  }
}
