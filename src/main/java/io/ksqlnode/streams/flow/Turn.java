package io.ksqlnode.streams.flow;

import java.util.function.LongSupplier;

/**
 * How many waiting rows a task may let go within one batch. A backlog that went all at once could
 * outgrow the heap, and outlast its transaction at every try.
 */
final class Turn {
  private static final int MAX_ROWS = 50_000;
  private static final int HEAP_BYTES_PER_ROW = 1_000;

  private final LongSupplier heapBytes;
  private long rows;
  private boolean cutShort;

  Turn(LongSupplier heapBytes) {
    this.heapBytes = heapBytes;
    start();
  }

  /** A row has joined those that wait. More must go than come, or the wait would never end. */
  void extend() {
    rows += 2;
  }

  boolean take() {
    if (rows == 0) {
      cutShort = true;
      return false;
    }
    rows--;
    return true;
  }

  /** Starts the next turn, and says whether this one was long enough. */
  boolean end() {
    boolean enough = !cutShort;
    start();
    return enough;
  }

  private void start() {
    cutShort = false;
    rows = Math.max(1, Math.min(heapBytes.getAsLong() / HEAP_BYTES_PER_ROW, MAX_ROWS));
  }
}
