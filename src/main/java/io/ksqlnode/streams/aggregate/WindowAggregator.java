package io.ksqlnode.streams.aggregate;

import io.ksqlnode.plan.node.Windowing;
import io.ksqlnode.streams.flow.Cache;
import io.ksqlnode.streams.flow.Clock;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.Operator;
import io.ksqlnode.streams.flow.Reason;
import io.ksqlnode.streams.flow.TaskContext;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Row;
import org.jspecify.annotations.Nullable;

/**
 * Aggregates in tumbling or hopping windows. A key starts with its window's start, so one scan
 * finds all that a clock has closed.
 */
final class WindowAggregator extends GroupAggregator {
  private static final int GROUP_COLUMNS = 1 + Long.BYTES;

  private final Windowing window;
  private final boolean emitsFinal;
  private final int horizon;

  /** Every window that starts before this has been freed. */
  private final Clock freed;

  WindowAggregator(Layout layout, Windowing window, TaskContext context, Operator next) {
    super(layout, context, next);
    this.window = window;
    emitsFinal = layout.emitsFinal();
    horizon = layout.horizon();
    freed = context.clock(layout.node().role() + ".freed");
    freed.raise(0);
  }

  @Override
  public void accept(Event event) {
    long first = event.row.getLong(horizon);
    Group partial = partialOf(event);
    if (first < freed.time()) {
      reportFreed(event, partial, first);
      first = freed.time();
    }
    // The difference stays right even if the start overflows.
    for (long start = first; event.time - start >= 0; start += window.advance()) {
      ByteSink key = cache.key();
      key.writeFixedLong(start);
      Cache.Entry<Group> entry = entry(key, event);
      if (entry == null) {
        return;
      }
      add(entry, event, partial);
      makeRoom();
    }
  }

  @Override
  void firstKey(Row row, ByteSink key) {
    key.writeFixedLong(row.getLong(horizon));
    super.firstKey(row, key);
  }

  /** Reports rows whose partition was idle while the others closed their window. */
  private void reportFreed(Event event, @Nullable Group partial, long start) {
    if (partial == null) {
      reporter.about(event).report(Reason.LATE, Times.LATE);
    } else {
      results.key(event.row).window(start, Times.end(start, window));
      results.reject(partial, Reason.LATE, "the window of the rows in this result has closed");
    }
  }

  @Override
  void settle(Cache.Entry<Group> entry, Group group) {
    if (!emitsFinal) {
      resultsOf(entry.key()).emit(group);
    }
  }

  @Override
  long close(long clock) {
    long kept = emitsFinal ? window.size() + window.grace() : window.retention();
    long boundary = Times.startAfter(Times.before(clock, kept), window);
    if (boundary > freed.time()) {
      store.scan(
          Prefix.withTime(Prefix.ENTRY, freed.time()).toByteArray(),
          Prefix.withTime(Prefix.ENTRY, boundary).toByteArray(),
          (key, value) -> {
            if (emitsFinal) {
              resultsOf(key).emit(form.read(new ByteSource(value)));
            }
            distinct.free(key, DistinctValues.NO_SESSION);
            cache.delete(key);
            return true;
          });
      freed.raise(boundary);
    }
    return Times.before(clock, window.grace());
  }

  private Results resultsOf(byte[] key) {
    long start = startOf(key);
    return results.key(key, GROUP_COLUMNS).window(start, Times.end(start, window));
  }

  private static long startOf(byte[] key) {
    return new ByteSource(key, 1, GROUP_COLUMNS).readFixedLong();
  }
}
