package io.ksqlnode.streams.flow;

import io.ksqlnode.type.ByteSink;
import java.util.Arrays;
import java.util.function.Consumer;

/** Gathers encoded events into values of a size that Kafka takes. */
final class Chunk {
  private static final int FULL_BYTES = 60 * 1024;

  private final ByteSink bytes = new ByteSink();
  private final int headerSize;
  private final Consumer<byte[]> destination;

  /** Each value starts with the version and then these numbers. */
  Chunk(Consumer<byte[]> destination, int... header) {
    this.destination = destination;
    Version.write(bytes);
    Arrays.stream(header).forEach(bytes::writeUnsigned);
    headerSize = bytes.size();
  }

  /** Adds an event or another item, unless it is too large for any chunk. */
  boolean add(ByteSink item) {
    if (item.size() > TaskContext.MAX_STATE_BYTES) {
      return false;
    }
    if (bytes.size() + item.size() > FULL_BYTES) {
      close();
    }
    bytes.write(item.array(), 0, item.size());
    return true;
  }

  /** Hands on what has been gathered, if anything, and starts again. */
  void close() {
    if (bytes.size() > headerSize) {
      destination.accept(bytes.toByteArray());
      bytes.size(headerSize);
    }
  }
}
