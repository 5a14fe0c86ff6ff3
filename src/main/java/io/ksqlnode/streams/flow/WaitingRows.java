package io.ksqlnode.streams.flow;

import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Field;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A queue of events that lasts through commits: what is left at a flush goes to a store, in chunks.
 */
final class WaitingRows {
  static final int PREFIX = 0;
  private static final int EVENT_BYTES = 200;

  private final Store store;
  private final byte[] prefix;
  private final int width;
  private final EventCodec codec;
  private final DeadLetters deadLetters;

  /** What is left of the oldest stored chunk. */
  private final Deque<Event> loaded = new ArrayDeque<>();

  /** What has come since the last flush. */
  private final Deque<Event> recent = new ArrayDeque<>();

  private long firstChunk;
  private long endChunk;
  private boolean firstChunkShrank;
  private long heldBytes;

  WaitingRows(TaskContext context, String storeName, int side, int sender, List<Field> columns) {
    store = context.store(storeName);
    prefix = ByteBuffer.allocate(9).put((byte) PREFIX).putInt(side).putInt(sender).array();
    width = columns.size();
    codec = new EventCodec(columns);
    deadLetters = context.deadLetters(columns);
    store.scan(
        prefix,
        (key, value) -> {
          long chunk = ByteBuffer.wrap(key).getLong(prefix.length);
          firstChunk = firstChunk == endChunk ? chunk : firstChunk;
          endChunk = chunk + 1;
          return true;
        });
    load();
  }

  @Nullable Event peek() {
    return loaded.isEmpty() ? recent.peekFirst() : loaded.peekFirst();
  }

  void add(Event event) {
    recent.addLast(event.copy());
    heldBytes += weigh(event);
  }

  Event remove() {
    if (loaded.isEmpty()) {
      Event event = recent.removeFirst();
      heldBytes -= weigh(event);
      return event;
    }
    Event event = loaded.removeFirst();
    firstChunkShrank = !loaded.isEmpty();
    if (loaded.isEmpty()) {
      store.put(key(firstChunk++), null);
      load();
    }
    return event;
  }

  long heldBytes() {
    return heldBytes;
  }

  void flush() {
    if (firstChunkShrank) {
      write(loaded, value -> store.put(key(firstChunk), value));
      firstChunkShrank = false;
    }
    write(recent, value -> store.put(key(endChunk++), value));
    recent.clear();
    heldBytes = 0;
    load();
  }

  private void write(Deque<Event> events, Consumer<byte[]> destination) {
    Chunk chunk = new Chunk(destination);
    ByteSink item = new ByteSink();
    for (Event event : events) {
      codec.write(event, item.reset());
      if (!chunk.add(item)) {
        deadLetters.report(Reason.UNWRITABLE, event, "the row is too large to store");
      }
    }
    chunk.close();
  }

  private void load() {
    if (loaded.isEmpty() && firstChunk < endChunk) {
      ByteSource in =
          Version.check(new ByteSource(Objects.requireNonNull(store.get(key(firstChunk)))));
      while (in.hasMore()) {
        Event event = new Event(width);
        codec.read(in.readByte(), in, event);
        loaded.addLast(event);
      }
    }
  }

  private byte[] key(long chunk) {
    return ByteBuffer.allocate(prefix.length + Long.BYTES).put(prefix).putLong(chunk).array();
  }

  private int weigh(Event event) {
    int record = event.record == null ? 0 : event.record.serializedValueSize();
    return EVENT_BYTES + 16 * width + record;
  }
}
