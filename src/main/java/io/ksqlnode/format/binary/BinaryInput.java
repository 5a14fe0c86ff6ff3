package io.ksqlnode.format.binary;

import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.Utf8;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.Text;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * A position in bytes that nobody has vouched for. Whatever they hold, a read either stays inside
 * them or throws {@link FormatException}. Values that it returns share the array.
 */
public final class BinaryInput {
  /** How deep values may lie inside one another. */
  public static final int MAX_DEPTH = 200;

  /** Items that take no bytes, such as empty records, are believed up to this many a record. */
  private static final int FREE_ITEMS = 1024;

  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  private byte[] bytes = new byte[0];
  private int position;
  private int end;
  private int depth;
  private long itemsLeft;

  public static BinaryInput of(byte[] bytes) {
    return new BinaryInput().reset(bytes, bytes.length);
  }

  /** Starts on the first {@code length} bytes of another record. */
  public BinaryInput reset(byte[] record, int length) {
    bytes = record;
    position = 0;
    end = length;
    depth = 0;
    itemsLeft = (long) length + FREE_ITEMS;
    return this;
  }

  public boolean hasMore() {
    return position < end;
  }

  /** The bytes that are left, which are then passed over. */
  public Blob readRest() {
    return readBlob(remaining());
  }

  public int remaining() {
    return end - position;
  }

  public int readByte() {
    if (position >= end) {
      throw cutShort();
    }
    return bytes[position++] & 0xFF;
  }

  /** Seven bits a byte, the lowest first. */
  public long readUnsigned() {
    if (position < end && bytes[position] >= 0) {
      return bytes[position++];
    }
    return readLongUnsigned();
  }

  /** A zigzag number. */
  public long readSigned() {
    long zigzag = readUnsigned();
    return zigzag >>> 1 ^ -(zigzag & 1);
  }

  /** Four bytes, the lowest first. */
  public int readFixedInt() {
    return (int) INTS.get(bytes, skip(Integer.BYTES));
  }

  /** Eight bytes, the lowest first. */
  public long readFixedLong() {
    return (long) LONGS.get(bytes, skip(Long.BYTES));
  }

  public Text readText(long length) {
    int start = skip(length);
    return Utf8.text(bytes, start, position);
  }

  public Blob readBlob(long length) {
    return new Blob(bytes, skip(length), (int) length);
  }

  /** Passes over {@code count} bytes, and returns where they start. */
  public int skip(long count) {
    int start = position;
    if (count < 0 || count > end - start) {
      throw cutShort();
    }
    position = start + (int) count;
    return start;
  }

  /** Ends the input after {@code length} more bytes, and returns what {@link #widen} needs. */
  public int narrow(long length) {
    int outerEnd = end;
    int start = skip(length);
    end = position;
    position = start;
    return outerEnd;
  }

  public void widen(int outerEnd) {
    end = outerEnd;
  }

  /** Checks a count of items, so that the work on a record is bounded by its size. */
  public int expectItems(long count) {
    if (count < 0 || count > itemsLeft) {
      throw new FormatException("it claims more items than it has room for");
    }
    itemsLeft -= count;
    return (int) count;
  }

  /** Goes into a value whose depth only the data decides. */
  public void descend() {
    if (++depth > MAX_DEPTH) {
      throw new FormatException("it is nested more than " + MAX_DEPTH + " deep");
    }
  }

  public void ascend() {
    depth--;
  }

  private long readLongUnsigned() {
    long value = 0;
    int at = position;
    for (int shift = 0; shift < Long.SIZE; shift += 7) {
      if (at >= end) {
        throw cutShort();
      }
      byte next = bytes[at++];
      value |= (next & 0x7FL) << shift;
      if (next >= 0) {
        position = at;
        return value;
      }
    }
    throw new FormatException("a number is longer than ten bytes");
  }

  private static FormatException cutShort() {
    return new FormatException("it ends inside a value: it is cut short, or has another schema");
  }
}
