package io.ksqlnode.format;

import io.ksqlnode.type.Text;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Checks bytes where they lie, so that a string can stay a slice of its record. */
public final class Utf8 {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long HIGH_BITS = 0x8080808080808080L;

  private Utf8() {}

  /**
   * The text that shares these bytes.
   *
   * @throws FormatException if they are not UTF-8
   */
  public static Text text(byte[] bytes, int from, int to) {
    if (!isValid(bytes, from, to)) {
      throw new FormatException("a string is not UTF-8");
    }
    return new Text(bytes, from, to - from);
  }

  public static boolean isValid(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to) {
      if (to - at >= Long.BYTES && ((long) LONGS.get(bytes, at) & HIGH_BITS) == 0) {
        at += Long.BYTES;
      } else if (bytes[at] >= 0) {
        at++;
      } else {
        int length = sequenceLength(bytes, at, to);
        if (length == 0) {
          return false;
        }
        at += length;
      }
    }
    return true;
  }

  /** The length of the character outside ASCII that starts here, or 0 if it is ill-formed. */
  public static int sequenceLength(byte[] bytes, int at, int end) {
    int lead = bytes[at] & 0xFF;
    int length = Integer.numberOfLeadingZeros(~lead << 24);
    if (lead < 0xC2 || lead > 0xF4 || length > end - at) {
      return 0;
    }
    // The second byte's range rules out overlong forms, surrogates and whatever is past U+10FFFF.
    int second = bytes[at + 1] & 0xFF;
    int least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    int most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    if (second < least || second > most) {
      return 0;
    }
    for (int i = 2; i < length; i++) {
      if ((bytes[at + i] & 0xC0) != 0x80) {
        return 0;
      }
    }
    return length;
  }
}
