package io.ksqlnode.streams.join;

import io.ksqlnode.streams.flow.BlobForm;
import io.ksqlnode.streams.flow.Cache;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.Reason;
import io.ksqlnode.streams.flow.Store;
import io.ksqlnode.streams.flow.TaskContext;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.ByteSink;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The rows of both streams that may still be matched. Time is cut into periods as long as a row is
 * kept, and a key's rows of one period share a value in the store. So a row costs one look-up, a
 * commit one write for each key, and a whole period is freed at once (benchmark: pairs).
 */
final class RecentRows {
  private static final int BUCKETS = 1;
  private static final int PAGES = 2;
  private static final long SHORTEST_PERIOD = 1_000;
  private static final Comparator<StoredRow> BY_TIME = Comparator.comparingLong(StoredRow::time);

  private final Input[] inputs;
  private final Store store;
  private final Cache<Bucket> buckets;
  private final Cache<Blob> pages;
  private final long periodMillis;
  private final List<StoredRow> found = new ArrayList<>();
  private final ByteSink encoded = new ByteSink();
  private long firstPeriod;

  RecentRows(String role, long retention, Input[] inputs, TaskContext context) {
    this.inputs = inputs;
    store = context.store(role);
    buckets = context.cache(role, BUCKETS, Bucket.FORM);
    pages = context.cache(role, PAGES, new BlobForm());
    periodMillis = Math.max(SHORTEST_PERIOD, retention);
  }

  /** Keeps the event's row. Returns null, with a dead letter, if it cannot. */
  @Nullable StoredRow add(Event event) {
    Input input = inputs[event.side];
    ByteSink key = bucketKey(event.time / periodMillis, event);
    StoredRow row = input.toStore(event, key);
    if (row == null) {
      return null;
    }
    Cache.Entry<Bucket> entry = buckets.entry(key);
    Bucket bucket = entry.value() == null ? new Bucket(new RowLog(), new RowLog()) : entry.value();
    RowLog log = bucket.side(event.side);
    if (log.isFull()) {
      input.report(Reason.LIMIT, event, "the join holds too many rows with this key");
      return null;
    }
    row.write(encoded.reset());
    if (!log.hasRoomFor(encoded.size())) {
      seal(entry, event.side, log);
    }
    log.append(row.time(), encoded);
    if (!log.hasRoomFor(0)) {
      seal(entry, event.side, log);
    }
    buckets.put(entry, bucket);
    return row;
  }

  /** The other side's rows with the event's key, in order of time, until the next call. */
  List<StoredRow> partners(Event event, long from, long to) {
    found.clear();
    int side = Layout.other(event.side);
    for (long period = from / periodMillis; from <= to && period <= to / periodMillis; period++) {
      Cache.Entry<Bucket> entry = buckets.entry(bucketKey(period, event));
      if (entry.value() != null) {
        entry
            .value()
            .side(side)
            .collect(
                from, to, found, page -> Objects.requireNonNull(page(entry, side, page).value()));
      }
    }
    found.sort(BY_TIME);
    return found;
  }

  /** Frees the periods that have no time from this one on. */
  void freeBefore(long time) {
    long period = time / periodMillis;
    if (period > firstPeriod) {
      free(buckets, period);
      free(pages, period);
      firstPeriod = period;
    }
  }

  private <V> void free(Cache<V> cache, long endPeriod) {
    byte[] start = periodKey(cache, firstPeriod).toByteArray();
    byte[] end = periodKey(cache, endPeriod).toByteArray();
    for (Cache.Entry<V> entry : cache.changes()) {
      if (Arrays.compareUnsigned(entry.key(), end) < 0) {
        cache.put(entry, null);
      }
    }
    cache.write();
    store.scan(
        start,
        end,
        (key, value) -> {
          cache.delete(key);
          return true;
        });
  }

  private void seal(Cache.Entry<Bucket> bucket, int side, RowLog log) {
    pages.put(page(bucket, side, log.pageCount()), log.seal());
  }

  private Cache.Entry<Blob> page(Cache.Entry<Bucket> bucket, int side, int number) {
    ByteSink key = pages.key();
    key.write(bucket.key(), 1, bucket.key().length - 1);
    key.writeByte(side);
    key.writeUnsigned(number);
    return pages.entry(key);
  }

  private ByteSink bucketKey(long period, Event event) {
    return inputs[event.side].key().write(event.row, periodKey(buckets, period));
  }

  private static ByteSink periodKey(Cache<?> cache, long period) {
    ByteSink key = cache.key();
    key.writeFixedLong(period);
    return key;
  }
}
