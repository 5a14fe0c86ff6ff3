package io.ksqlnode.type;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A run of bytes that nobody changes. It may share its array, usually with the record that it was
 * read from, so that a value passes through a query without being copied.
 */
public abstract sealed class Slice implements Comparable<Slice> permits Text, Blob {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private final byte[] array;
  private final int offset;
  private final int length;

  Slice(byte[] array, int offset, int length) {
    this.array = array;
    this.offset = offset;
    this.length = length;
  }

  /** Hashes eight bytes at a time, since every stateful operator hashes a key per row. */
  public static int hash(byte[] bytes, int from, int to) {
    long hash = (long) to - from;
    int at = from;
    for (; at + Long.BYTES <= to; at += Long.BYTES) {
      hash = Long.rotateLeft((hash ^ (long) LONGS.get(bytes, at)) * GOLDEN_RATIO, 31);
    }
    long tail = 0;
    for (; at < to; at++) {
      tail = tail << 8 | (bytes[at] & 0xFF);
    }
    return (int) (((hash ^ tail) * GOLDEN_RATIO) >>> 32);
  }

  public final byte[] array() {
    return array;
  }

  public final int offset() {
    return offset;
  }

  /** The number of bytes. */
  public final int length() {
    return length;
  }

  public final int end() {
    return offset + length;
  }

  /** Just these bytes: the array itself where it holds no others, so it must not be changed. */
  public final byte[] bytes() {
    return length == array.length ? array : Arrays.copyOfRange(array, offset, end());
  }

  /** Orders by unsigned bytes, which for UTF-8 is the order of code points. */
  @Override
  public final int compareTo(Slice other) {
    return Arrays.compareUnsigned(array, offset, end(), other.array, other.offset, other.end());
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Slice that
        && Arrays.equals(array, offset, end(), that.array, that.offset, that.end());
  }

  @Override
  public final int hashCode() {
    return hash(array, offset, end());
  }
}
