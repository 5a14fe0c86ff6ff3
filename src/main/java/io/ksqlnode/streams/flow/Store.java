package io.ksqlnode.streams.flow;

import java.util.Arrays;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Bytes by key, in unsigned order. What is written is part of the task's transaction. */
public interface Store {
  byte @Nullable [] get(byte[] key);

  /** Writes a value, or deletes the key if that is null. Neither array may change afterwards. */
  void put(byte[] key, byte @Nullable [] value);

  /**
   * Shows the visitor each key from {@code from} up to but not including {@code to}, with its
   * value, until it returns false. The visitor may write; it may or may not be shown what it wrote.
   */
  void scan(byte[] from, byte[] to, BiPredicate<byte[], byte[]> visitor);

  /** Scans the keys that start with a prefix, whose first byte is below 255. */
  default void scan(byte[] prefix, BiPredicate<byte[], byte[]> visitor) {
    int length = prefix.length;
    while (prefix[length - 1] == -1) {
      length--;
    }
    byte[] end = Arrays.copyOf(prefix, length);
    end[length - 1]++;
    scan(prefix, end, visitor);
  }
}
