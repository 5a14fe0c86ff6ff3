package io.ksqlnode.streams.aggregate;

import io.ksqlnode.streams.flow.Cache;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.Lookahead;
import io.ksqlnode.streams.flow.Operator;
import io.ksqlnode.streams.flow.Progress;
import io.ksqlnode.streams.flow.Reason;
import io.ksqlnode.streams.flow.Store;
import io.ksqlnode.streams.flow.TaskContext;
import io.ksqlnode.type.BinaryCodec;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.Row;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The operator that holds an aggregate's state, as cached entries of type {@code V}. It emits what
 * has changed at each flush, so a key gets one update however many rows it had.
 */
abstract class Aggregator<V> implements Operator {
  final Store store;
  final Cache<V> cache;
  final Calls calls;
  final DistinctValues distinct;
  final Results results;
  final Reporter reporter;

  private final int width;
  private final BinaryCodec keys;
  private final TaskContext context;
  private final Operator next;
  private Progress reached = Progress.START;
  private long announced = Progress.NEVER;

  Aggregator(Layout layout, Cache.Form<V> form, TaskContext context, Operator next) {
    store = new SplitStore(context.store(layout.node().role()));
    cache = context.cache(store, Prefix.ENTRY, form);
    calls = new Calls(layout);
    distinct = new DistinctValues(layout, calls, store);
    results = new Results(layout, context, next);
    reporter = new Reporter(context.deadLetters(layout.arriving()));
    width = layout.arriving().size();
    keys = layout.keyCodec();
    this.context = context;
    this.next = next;
  }

  /** Emits the changes to an entry, just before it is written. */
  abstract void settle(Cache.Entry<V> entry, V value);

  /** Emits and frees what the input's clock has closed, and gives the output's clock. */
  abstract long close(long clock);

  /** The way through a value to what a row changes. See {@link Lookahead}. */
  abstract List<ToLongFunction<V>> steps();

  /** Appends the key of the first entry that a row changes. */
  void firstKey(Row row, ByteSink key) {
    keys.write(row, 0, key);
  }

  final Operator withLookahead() {
    return new Lookahead<>(width, cache, this::firstKey, steps(), this);
  }

  /** The entry of the event's group, whose key has been begun. Null if the row is turned away. */
  final Cache.@Nullable Entry<V> entry(ByteSink key, Event event) {
    keys.write(event.row, 0, key);
    if (key.size() > SplitStore.MAX_KEY_BYTES) {
      reporter.about(event).report(Reason.UNWRITABLE, "the GROUP BY key is too large to store");
      return null;
    }
    return cache.entry(key);
  }

  /** Empties the cache if it is full, for work that can outgrow the heap within one batch. */
  final void makeRoom() {
    if (cache.weight() > context.heapBytes()) {
      writeChanges();
      cache.clear();
    }
  }

  final void writeChanges() {
    for (Cache.Entry<V> entry : cache.changes()) {
      V value = entry.value();
      if (value != null) {
        settle(entry, value);
      }
    }
    cache.write();
  }

  /** The output's clock waits for the flush, as do the rows that it speaks of. */
  @Override
  public final void advance(Progress progress) {
    reached = progress;
    boolean caughtUp = progress.caughtUp() && cache.changes().isEmpty();
    next.advance(new Progress(announced, caughtUp, progress.beat()));
  }

  @Override
  public final void flush() {
    writeChanges();
    announced = close(reached.clock());
    next.advance(new Progress(announced, reached.caughtUp(), false));
  }
}
