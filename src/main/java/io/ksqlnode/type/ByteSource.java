package io.ksqlnode.type;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteOrder;

/** Reads what a {@link ByteSink} wrote. Values that it returns share its array. */
public final class ByteSource {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

  private final byte[] array;
  private final int end;
  private int position;

  public ByteSource(byte[] array) {
    this(array, 0, array.length);
  }

  public ByteSource(Slice slice) {
    this(slice.array(), slice.offset(), slice.end());
  }

  public ByteSource(byte[] array, int from, int to) {
    this.array = array;
    this.position = from;
    this.end = to;
  }

  public boolean hasMore() {
    return position < end;
  }

  /** Passes over {@code count} bytes, and returns where they start. */
  public int skip(int count) {
    position += count;
    return position - count;
  }

  /** The byte at a position that was passed over. */
  public int byteAt(int index) {
    return array[index] & 0xFF;
  }

  public int readByte() {
    return array[position++] & 0xFF;
  }

  public long readFixedLong() {
    return (long) LONGS.get(array, skip(Long.BYTES));
  }

  public double readDouble() {
    return Double.longBitsToDouble(readFixedLong());
  }

  public BigDecimal readDecimal(int scale) {
    return new BigDecimal(new BigInteger(readBlob().bytes()), scale);
  }

  public long readUnsigned() {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = array[position++];
      value |= (next & 0x7FL) << shift;
      if (next >= 0) {
        return value;
      }
    }
  }

  /** A count or a length. */
  public int readSize() {
    return Math.toIntExact(readUnsigned());
  }

  public long readSigned() {
    long zigzag = readUnsigned();
    return zigzag >>> 1 ^ -(zigzag & 1);
  }

  public Text readText() {
    int length = readSize();
    return new Text(array, skip(length), length);
  }

  public Blob readBlob() {
    int length = readSize();
    return new Blob(array, skip(length), length);
  }
}
