package io.ksqlnode.format.json;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Eight bytes at a time, the first in the lowest bits: every JSON benchmark spends most of its time
 * here. Bytes past the array's end read as zero, which no JSON holds, so each scan stops there.
 */
final class Words {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long HIGH_BITS = 0x8080808080808080L;

  private Words() {}

  static int byteAt(byte[] bytes, int at) {
    return at >= 0 && at < bytes.length ? bytes[at] : 0;
  }

  static long wordAt(byte[] bytes, int at) {
    return at >= 0 && at < bytes.length - (Long.BYTES - 1)
        ? (long) LONGS.get(bytes, at)
        : tail(bytes, at);
  }

  static void put(byte[] bytes, int at, long word) {
    LONGS.set(bytes, at, word);
  }

  /** The bits of a word's first {@code count} bytes. */
  static long mask(int count) {
    return count >= Long.BYTES ? -1 : (1L << (Byte.SIZE * Math.max(count, 0))) - 1;
  }

  /** How many bytes come before a quote, a backslash, a control or a byte outside ASCII. */
  static int plainBytes(long word) {
    // Flipping one bit puts the quote next to the controls, so one subtraction finds them all.
    long quoteOrControl = (word ^ (0x02 * EACH_BYTE)) - 0x21 * EACH_BYTE;
    long backslash = (word ^ ('\\' * EACH_BYTE)) - EACH_BYTE;
    return before(quoteOrControl | backslash | word);
  }

  /** How many bytes come before one that is not a digit. */
  static int digitBytes(long word) {
    return before((word + (0x7F - '9') * EACH_BYTE) | (word - '0' * EACH_BYTE));
  }

  /** The number that the first {@code count} bytes spell, from one to eight digits. */
  static long digitsValue(long word, int count) {
    long digits = (word << (Long.SIZE - Byte.SIZE * count)) & (0x0F * EACH_BYTE);
    long pairs = (digits * 10 + (digits >>> 8)) & 0x00FF00FF00FF00FFL;
    long fours = (pairs * 100 + (pairs >>> 16)) & 0x0000FFFF0000FFFFL;
    return (fours * 10_000 + (fours >>> 32)) & 0xFFFFFFFFL;
  }

  private static int before(long flags) {
    return Long.numberOfTrailingZeros(flags & HIGH_BITS) >>> 3;
  }

  private static long tail(byte[] bytes, int at) {
    int last = bytes.length - Long.BYTES;
    if (last >= 0 && at < bytes.length) {
      return (long) LONGS.get(bytes, last) >>> (Byte.SIZE * (at - last));
    }
    long word = 0;
    for (int i = bytes.length - 1; i >= at; i--) {
      word = word << Byte.SIZE | (bytes[i] & 0xFF);
    }
    return word;
  }
}
