package io.ksqlnode.streams.join;

import static io.ksqlnode.streams.join.Envelope.NO_LINK;

import io.ksqlnode.plan.node.Join;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.streams.flow.Cache;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.KeyColumns;
import io.ksqlnode.streams.flow.Operator;
import io.ksqlnode.streams.flow.Progress;
import io.ksqlnode.streams.flow.TaskContext;
import io.ksqlnode.streams.flow.Version;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Row;
import java.util.List;

/**
 * The first step of a foreign-key join. It remembers each left row's foreign key, so that it can
 * end the row's subscription to the old one. See {@link Envelope}.
 */
final class Subscriber implements Operator {
  private static final int SUBSCRIPTIONS = 1;
  private static final int COUNTER = 2;
  private static final Cache.Form<Subscription> FORM =
      new Cache.Form<>() {
        @Override
        public Subscription read(ByteSource in) {
          return new Subscription(Version.check(in).readUnsigned(), in.readBlob());
        }

        @Override
        public void write(Subscription value, ByteSink out) {
          Version.write(out).writeUnsigned(value.number());
          out.writeSized(value.foreignKey());
        }

        @Override
        public int weigh(Subscription value) {
          return 72 + value.foreignKey().length();
        }
      };

  private final Input input;
  private final KeyColumns primaryKey;
  private final List<Integer> foreignColumns;
  private final Cache<Subscription> subscriptions;
  private final Counter numbers;
  private final ByteSink encoded = new ByteSink();
  private final Event farewell;
  private final Event carrier;
  private final Operator next;

  private record Subscription(long number, Blob foreignKey) {}

  Subscriber(Join join, String store, TaskContext context, Operator next) {
    Shape shape = join.left().node().shape();
    input = new Input(join.left(), join.type().keepsLeft(), context);
    primaryKey = new KeyColumns(shape.columns(), Layout.keyOf(shape));
    foreignColumns = join.left().keyColumns();
    subscriptions = context.cache(store, SUBSCRIPTIONS, FORM);
    numbers = new Counter(context.store(store), COUNTER);
    farewell = new Event(shape.columns().size());
    carrier = Envelope.carrier(shape);
    this.next = next;
  }

  @Override
  public void accept(Event event) {
    Cache.Entry<Subscription> entry =
        subscriptions.entry(primaryKey.write(event.row, subscriptions.key()));
    Subscription old = entry.value();
    if (!event.deleted) {
      subscribe(event, entry);
    } else if (old != null) {
      end(old, NO_LINK, event);
      subscriptions.put(entry, null);
    }
  }

  @Override
  public void advance(Progress progress) {
    next.advance(progress);
  }

  @Override
  public void flush() {
    numbers.save();
  }

  private void subscribe(Event event, Cache.Entry<Subscription> entry) {
    Blob foreignKey = Blob.of(input.key().write(event.row, encoded.reset()).toByteArray());
    // The next step stores the row under both keys, and must not be the one to refuse it.
    encoded.write(entry.key());
    if (input.toStore(event, encoded) == null) {
      return;
    }
    Subscription current = entry.value();
    long link = NO_LINK;
    if (current == null || !current.foreignKey().equals(foreignKey)) {
      if (current != null) {
        link = current.number();
        end(current, link, event);
      }
      current = new Subscription(numbers.next(), foreignKey);
      subscriptions.put(entry, current);
    }
    next.accept(new Envelope(current.number(), link, false).wrap(event, carrier));
  }

  /** Sends the row's key, with the foreign key that it had. */
  private void end(Subscription subscription, long link, Event cause) {
    Row foreignKey = new Row(foreignColumns.size());
    input.key().read(new ByteSource(subscription.foreignKey()), foreignKey);
    for (int i = 0; i < foreignColumns.size(); i++) {
      farewell.row.setFrom(foreignColumns.get(i), foreignKey, i);
    }
    primaryKey.copy(cause.row, farewell.row);
    next.accept(
        new Envelope(subscription.number(), link, true).wrap(farewell.causedBy(cause), carrier));
  }
}
