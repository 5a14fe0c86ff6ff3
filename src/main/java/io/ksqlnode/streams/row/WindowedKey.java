package io.ksqlnode.streams.row;

import io.ksqlnode.format.FormatException;
import io.ksqlnode.plan.node.KeyWindow;
import java.nio.ByteBuffer;

/**
 * A windowed key as Kafka Streams writes it: the key's bytes, then a session's end, then the start,
 * in eight bytes each.
 */
public record WindowedKey(int keyLength, long start, long end) {
  /** Finds the window at the end of a record's key. */
  public static WindowedKey read(byte[] bytes, KeyWindow window) {
    int keyLength = bytes.length - suffixBytes(window);
    if (keyLength < 0) {
      throw new FormatException("the key is too short to hold a window");
    }
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
    long start = buffer.getLong(bytes.length - Long.BYTES);
    long end = window.isSession() ? buffer.getLong(keyLength) : start + window.size();
    return new WindowedKey(keyLength, start, end);
  }

  public static byte[] write(byte[] key, KeyWindow window, long start, long end) {
    ByteBuffer buffer = ByteBuffer.allocate(key.length + suffixBytes(window)).put(key);
    if (window.isSession()) {
      buffer.putLong(end);
    }
    return buffer.putLong(start).array();
  }

  private static int suffixBytes(KeyWindow window) {
    return window.isSession() ? 2 * Long.BYTES : Long.BYTES;
  }
}
