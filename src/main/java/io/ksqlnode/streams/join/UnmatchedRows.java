package io.ksqlnode.streams.join;

import io.ksqlnode.streams.flow.Store;
import io.ksqlnode.streams.flow.Version;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import java.util.PriorityQueue;

/**
 * Outer rows that had no partner when they came, in the order in which their windows close. A flush
 * stores them in chunks, each under the key of its first row, and a chunk comes back when that row
 * is due.
 */
final class UnmatchedRows {
  private static final int CHUNKS = 3;
  private static final int COUNTER = 4;
  private static final int CHUNK_BYTES = 16 * 1024;
  private static final byte[] END = {CHUNKS + 1};

  private final Store store;
  private final Counter arrivals;
  private final PriorityQueue<Waiting> queue = new PriorityQueue<>();
  private long heldBytes;

  /** When the first stored chunk is due. */
  private long storedCloses = Long.MAX_VALUE;

  /** A row, with the time after which its window has closed. */
  record Waiting(long closes, long arrival, int side, StoredRow row)
      implements Comparable<Waiting> {
    @Override
    public int compareTo(Waiting other) {
      return closes == other.closes
          ? Long.compare(arrival, other.arrival)
          : Long.compare(closes, other.closes);
    }
  }

  UnmatchedRows(Store store) {
    this.store = store;
    arrivals = new Counter(store, COUNTER);
    load(0, 0);
  }

  void add(long closes, int side, StoredRow row) {
    hold(new Waiting(closes, arrivals.next(), side, row));
  }

  /** Whether there is a row to {@link #remove}, whose window closed before this time. */
  boolean hasClosed(long now) {
    while (storedCloses < now && (queue.isEmpty() || storedCloses <= queue.element().closes())) {
      load(storedCloses, storedCloses + 1);
    }
    return !queue.isEmpty() && queue.element().closes() < now;
  }

  Waiting remove() {
    Waiting first = queue.remove();
    heldBytes -= first.row().weight();
    return first;
  }

  long heldBytes() {
    return heldBytes;
  }

  void flush() {
    arrivals.save();
    while (!queue.isEmpty()) {
      Waiting first = queue.element();
      storedCloses = Math.min(storedCloses, first.closes());
      ByteSink chunk = Version.write(new ByteSink());
      do {
        write(remove(), chunk);
      } while (!queue.isEmpty() && chunk.size() + queue.element().row().weight() <= CHUNK_BYTES);
      store.put(key(first.closes(), first.arrival()), chunk.toByteArray());
    }
  }

  /** Takes back the chunks that are due from one time up to another, and finds the next. */
  private void load(long from, long to) {
    storedCloses = Long.MAX_VALUE;
    store.scan(
        key(from, 0),
        END,
        (key, chunk) -> {
          long closes = new ByteSource(key, 1, key.length).readFixedLong();
          if (closes >= to) {
            storedCloses = closes;
            return false;
          }
          for (ByteSource in = Version.check(new ByteSource(chunk)); in.hasMore(); ) {
            hold(
                new Waiting(
                    in.readUnsigned(), in.readUnsigned(), in.readByte(), StoredRow.read(in)));
          }
          store.put(key, null);
          return true;
        });
  }

  private void hold(Waiting waiting) {
    queue.add(waiting);
    heldBytes += waiting.row().weight();
  }

  private static void write(Waiting waiting, ByteSink out) {
    out.writeUnsigned(waiting.closes());
    out.writeUnsigned(waiting.arrival());
    out.writeByte(waiting.side());
    waiting.row().write(out);
  }

  private static byte[] key(long closes, long arrival) {
    ByteSink key = new ByteSink();
    key.writeByte(CHUNKS);
    key.writeFixedLong(closes);
    key.writeFixedLong(arrival);
    return key.toByteArray();
  }
}
