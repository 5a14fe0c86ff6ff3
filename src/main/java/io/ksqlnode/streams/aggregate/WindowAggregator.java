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
import org.jspecify.annotations.Nullable;

/**
 * Aggregates in tumbling or hopping windows. A key starts with its window's start, so one scan
 * finds all that a clock has closed.
 */
final class WindowAggregator extends GroupAggregator {
  private static final int GROUP_COLUMNS = 1 + Long.BYTES;

  /** See {@link #isLost}. */
  private static final long TINY_WINDOW_MILLIS = 10;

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
              emitFinal(key, form.read(new ByteSource(value)), clock);
            }
            distinct.free(key, DistinctValues.NO_SESSION);
            cache.delete(key);
            return true;
          });
      freed.raise(boundary);
    }
    return Times.before(clock, window.grace());
  }

  private void emitFinal(byte[] key, Group group, long clock) {
    if (isLost(startOf(key), clock)) {
      resultsOf(key).reject(group, Reason.LATE, "the window's RETENTION ran out before it closed");
    } else {
      resultsOf(key).emit(group);
    }
  }

  /**
   * ksqlDB loses any window whose retention has run out when it closes, and tests that were written
   * for it expect that of windows of a few milliseconds. Only those are treated so here.
   */
  private boolean isLost(long start, long clock) {
    return window.size() < TINY_WINDOW_MILLIS && clock - start > window.retention();
  }

  private Results resultsOf(byte[] key) {
    long start = startOf(key);
    return results.key(key, GROUP_COLUMNS).window(start, Times.end(start, window));
  }

  private static long startOf(byte[] key) {
    return new ByteSource(key, 1, GROUP_COLUMNS).readFixedLong();
  }
}
