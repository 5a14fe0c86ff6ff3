package io.ksqlnode.streams.join;

import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.streams.flow.Cache;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.KeyColumns;
import io.ksqlnode.streams.flow.Operator;
import io.ksqlnode.streams.flow.Progress;
import io.ksqlnode.streams.flow.TaskContext;
import io.ksqlnode.streams.flow.Version;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/**
 * The last step of a foreign-key join. A left key's results come from the task of each foreign key
 * that it has had, in any order, and this drops those that a later subscription has overtaken. See
 * {@link Envelope}.
 */
final class Resolver implements Operator {
  private static final int KEYS = 1;
  private static final Cache.Form<Seen> FORM =
      new Cache.Form<>() {
        @Override
        public Seen read(ByteSource in) {
          Seen seen = new Seen();
          seen.subscription = Version.check(in).readSigned();
          seen.ended = in.readByte() != 0;
          while (in.hasMore()) {
            seen.openLinks.add(in.readUnsigned());
          }
          return seen;
        }

        @Override
        public void write(Seen seen, ByteSink out) {
          Version.write(out).writeSigned(seen.subscription);
          out.writeByte(seen.ended ? 1 : 0);
          seen.openLinks.forEach(out::writeUnsigned);
        }

        @Override
        public int weigh(Seen seen) {
          return 80 + 64 * seen.openLinks.size();
        }
      };

  private final KeyColumns key;
  private final Cache<Seen> keys;
  private final Event result;
  private final Operator next;

  /** What has come for one left key. */
  private static final class Seen {
    /** The highest whose results have been passed on. */
    long subscription = -1;

    /** That one ended with a delete of the left row. */
    boolean ended;

    /**
     * The links of which only one end has come. While there are any, an overtaken result may be on
     * its way, so a deleted key cannot be forgotten.
     */
    final Set<Long> openLinks = new TreeSet<>();
  }

  Resolver(Shape shape, String store, TaskContext context, Operator next) {
    key = new KeyColumns(shape.columns(), Layout.keyOf(shape));
    keys = context.cache(store, KEYS, FORM);
    result = new Event(shape.columns().size());
    this.next = next;
  }

  @Override
  public void accept(Event event) {
    Envelope envelope = Envelope.of(event.row);
    Cache.Entry<Seen> entry = keys.entry(key.write(event.row, keys.key()));
    boolean known = entry.value() != null;
    Seen seen = Objects.requireNonNullElseGet(entry.value(), Seen::new);
    boolean linked = envelope.link() != Envelope.NO_LINK;
    if (linked && !seen.openLinks.remove(envelope.link())) {
      seen.openLinks.add(envelope.link());
    }
    boolean onlyMoves = linked && envelope.last();
    if (!onlyMoves && envelope.subscription() >= seen.subscription) {
      seen.subscription = envelope.subscription();
      seen.ended = envelope.last();
      if (known || !event.deleted) {
        result.row.setFrom(0, event.row, 0, result.row.width());
        next.accept(result.causedBy(event));
      }
    }
    keys.put(entry, seen.ended && seen.openLinks.isEmpty() ? null : seen);
  }

  @Override
  public void advance(Progress progress) {
    next.advance(progress);
  }
}
