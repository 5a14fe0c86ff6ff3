package io.ksqlnode.streams.join;

import io.ksqlnode.streams.flow.Progress;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/**
 * One side's rows in a bucket, in the order in which they came. The newest are here. Older ones lie
 * in pages that are written once, of which this knows only the range of times.
 */
final class RowLog {
  // Pages grow with their number, so that a hot key's list of them stays short. The limits keep a
  // bucket within one changelog record.
  private static final int FIRST_PAGE_BYTES = 2048;
  private static final int PAGE_GROWTH_BYTES = 16;
  private static final int MAX_PAGE_BYTES = 128 * 1024;
  private static final int MAX_PAGES = 16 * 1024;

  private static final int OBJECT_BYTES = 80;
  private static final byte[] NO_ROWS = {};
  private static final long[] NO_PAGES = {};

  /** For each page, its earliest time, and the latest in it or any page before it. */
  private long[] ranges = NO_PAGES;

  private int pageCount;

  /** Only ever appended to, because rows that were read from it share it. */
  private byte[] rows = NO_ROWS;

  private int size;
  private long earliest = Long.MAX_VALUE;

  /** Of all its rows, those in pages too. */
  private long latest = Progress.NEVER;

  static RowLog read(ByteSource in) {
    RowLog log = new RowLog();
    log.pageCount = in.readSize();
    log.ranges = new long[2 * log.pageCount];
    Arrays.setAll(log.ranges, unused -> in.readUnsigned());
    log.latest = log.pageCount == 0 ? Progress.NEVER : log.ranges[log.ranges.length - 1];
    log.rows = in.readBlob().bytes();
    log.size = log.rows.length;
    if (log.size > 0) {
      log.earliest = in.readUnsigned();
      log.latest = in.readUnsigned();
    }
    return log;
  }

  void write(ByteSink out) {
    out.writeUnsigned(pageCount);
    for (int i = 0; i < 2 * pageCount; i++) {
      out.writeUnsigned(ranges[i]);
    }
    out.writeSized(new Blob(rows, 0, size));
    if (size > 0) {
      out.writeUnsigned(earliest);
      out.writeUnsigned(latest);
    }
  }

  int weight() {
    return OBJECT_BYTES + rows.length + Long.BYTES * ranges.length;
  }

  int pageCount() {
    return pageCount;
  }

  boolean isFull() {
    return pageCount >= MAX_PAGES;
  }

  /** If not, the newest rows are to be sealed first. */
  boolean hasRoomFor(int bytes) {
    int pageBytes = Math.min(MAX_PAGE_BYTES, FIRST_PAGE_BYTES + PAGE_GROWTH_BYTES * pageCount);
    return size == 0 || size + bytes <= pageBytes;
  }

  /** Takes a row as {@link StoredRow} writes it. */
  void append(long time, ByteSink row) {
    if (size + row.size() > rows.length) {
      rows = Arrays.copyOf(rows, 2 * size + row.size());
    }
    System.arraycopy(row.array(), 0, rows, size, row.size());
    size += row.size();
    earliest = Math.min(earliest, time);
    latest = Math.max(latest, time);
  }

  /** Gives up the newest rows as the next page. */
  Blob seal() {
    if (ranges.length == 2 * pageCount) {
      ranges = Arrays.copyOf(ranges, 2 * (2 * pageCount + 1));
    }
    ranges[2 * pageCount] = earliest;
    ranges[2 * pageCount + 1] = latest;
    pageCount++;
    Blob page = Blob.of(Arrays.copyOf(rows, size));
    rows = NO_ROWS;
    size = 0;
    earliest = Long.MAX_VALUE;
    return page;
  }

  /** Adds the rows whose time is from {@code from} to {@code to}. */
  void collect(long from, long to, List<StoredRow> found, IntFunction<Blob> pages) {
    if (latest < from) {
      return;
    }
    int first = pageCount;
    while (first > 0 && ranges[2 * first - 1] >= from) {
      first--;
    }
    for (int page = first; page < pageCount; page++) {
      if (ranges[2 * page] <= to) {
        StoredRow.readBetween(new ByteSource(pages.apply(page)), from, to, found);
      }
    }
    if (earliest <= to) {
      StoredRow.readBetween(new ByteSource(rows, 0, size), from, to, found);
    }
  }
}
