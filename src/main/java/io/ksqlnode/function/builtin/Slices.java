package io.ksqlnode.function.builtin;

import io.ksqlnode.type.Blob;
import io.ksqlnode.type.Slice;
import io.ksqlnode.type.Text;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What STRING and BYTES have in common. A unit is a code point of the one and a byte of the other;
 * an offset counts bytes from the start of the slice.
 */
final class Slices {
  private Slices() {}

  static int units(Slice slice) {
    return unitsBefore(slice, slice.length());
  }

  static int unitsBefore(Slice slice, int offset) {
    if (slice instanceof Blob) {
      return offset;
    }
    byte[] array = slice.array();
    int count = 0;
    for (int i = slice.offset(); i < slice.offset() + offset; i++) {
      count += continues(array[i]) ? 0 : 1;
    }
    return count;
  }

  /** The offset that lies some units after another, or the end. */
  static int advance(Slice slice, int offset, int units) {
    if (slice instanceof Blob) {
      return (int) Math.min((long) offset + units, slice.length());
    }
    byte[] array = slice.array();
    int at = slice.offset() + offset;
    for (int left = units; left > 0 && at < slice.end(); left--) {
      do {
        at++;
      } while (at < slice.end() && continues(array[at]));
    }
    return at - slice.offset();
  }

  /** The first offset, from one on, at which a slice holds another; or -1. */
  static int find(Slice slice, Slice wanted, int from) {
    for (int at = from; at <= slice.length() - wanted.length(); at++) {
      if (holdsAt(slice, wanted, at)) {
        return at;
      }
    }
    return -1;
  }

  /** The last offset, up to one, at which a slice holds another; or -1. */
  static int findLast(Slice slice, Slice wanted, int upTo) {
    for (int at = Math.min(upTo, slice.length() - wanted.length()); at >= 0; at--) {
      if (holdsAt(slice, wanted, at)) {
        return at;
      }
    }
    return -1;
  }

  /** Shares the bytes between two offsets. */
  static Slice part(Slice slice, int from, int to) {
    return like(slice, slice.array(), slice.offset() + from, to - from);
  }

  /** Some bytes as a value of the same type as the model. */
  static Slice like(Slice model, byte[] bytes) {
    return like(model, bytes, 0, bytes.length);
  }

  private static Slice like(Slice model, byte[] array, int offset, int length) {
    return model instanceof Text
        ? new Text(array, offset, length)
        : new Blob(array, offset, length);
  }

  /** Copies a slice into an array, and gives the position after it. */
  static int copy(Slice slice, byte[] target, int at) {
    System.arraycopy(slice.array(), slice.offset(), target, at, slice.length());
    return at + slice.length();
  }

  /** The parts that are not null, with the separator between them; of the separator's type. */
  static Slice join(Slice separator, List<? extends @Nullable Slice> parts) {
    long size = -separator.length();
    for (Slice part : parts) {
      size += part == null ? 0 : separator.length() + part.length();
    }
    byte[] joined = new byte[Limits.bytes(Math.max(size, 0))];
    int at = 0;
    boolean first = true;
    for (Slice part : parts) {
      if (part != null) {
        at = copy(part, joined, first ? at : copy(separator, joined, at));
        first = false;
      }
    }
    return like(separator, joined);
  }

  private static boolean holdsAt(Slice slice, Slice wanted, int offset) {
    int at = slice.offset() + offset;
    byte[] array = slice.array();
    return wanted.length() == 0
        || (array[at] == wanted.array()[wanted.offset()]
            && Arrays.equals(
                array, at, at + wanted.length(), wanted.array(), wanted.offset(), wanted.end()));
  }

  private static boolean continues(byte utf8) {
    return (utf8 & 0xC0) == 0x80;
  }
}
