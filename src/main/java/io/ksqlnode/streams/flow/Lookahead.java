package io.ksqlnode.streams.flow;

import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.Slice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.ToLongFunction;

/**
 * Holds a few rows back from an operator, and meanwhile draws their cache entries into the
 * processor's cache. In a large cache each step from a bucket to a value's last object waits for
 * memory. Taking each step for many rows in one short loop lets those waits overlap (benchmarks:
 * totals, session). It changes no result.
 */
public final class Lookahead<V> implements Operator {
  private static final int ROWS = 64;

  /** A cache smaller than this stays in the processor's cache anyway. */
  private static final long SMALL_BYTES = 512 * 1024;

  private final Cache<V> cache;
  private final BiConsumer<Row, ByteSink> key;
  private final List<ToLongFunction<V>> steps;
  private final Operator next;
  private final Event[] held = new Event[ROWS];
  private final int[] hashes = new int[ROWS];
  private final List<Cache.Entry<V>> entries = new ArrayList<>(ROWS);
  private int count;

  /** The sum of what was read, which keeps the compiler from dropping the reads. */
  long checksum;

  /**
   * Wraps an operator, which is not itself a step of the flow.
   *
   * @param key appends the key that the operator will look up for a row
   * @param steps each reads a field that lies one object further into a value than the last did
   */
  public Lookahead(
      int width,
      Cache<V> cache,
      BiConsumer<Row, ByteSink> key,
      List<ToLongFunction<V>> steps,
      Operator next) {
    Arrays.setAll(held, unused -> new Event(width));
    this.cache = cache;
    this.key = key;
    this.steps = steps;
    this.next = next;
  }

  @Override
  public void accept(Event event) {
    if (count == 0 && cache.weight() < SMALL_BYTES) {
      next.accept(event);
      return;
    }
    Row row = held[count].causedBy(event).row;
    row.setFrom(0, event.row, 0, row.width());
    ByteSink bytes = cache.key();
    key.accept(row, bytes);
    hashes[count++] = Slice.hash(bytes.array(), 0, bytes.size());
    if (count == ROWS) {
      release();
    }
  }

  private void release() {
    long sum = cache.guess(hashes, count, entries);
    for (ToLongFunction<V> step : steps) {
      for (Cache.Entry<V> entry : entries) {
        V value = entry.value();
        sum += value == null ? 0 : step.applyAsLong(value);
      }
    }
    checksum += sum;
    entries.clear();
    for (int i = 0; i < count; i++) {
      next.accept(held[i]);
    }
    count = 0;
  }

  @Override
  public void advance(Progress progress) {
    release();
    next.advance(progress);
  }

  @Override
  public void flush() {
    release();
    next.flush();
  }

  @Override
  public long heldBytes() {
    return next.heldBytes();
  }
}
