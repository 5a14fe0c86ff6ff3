package io.ksqlnode.type;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.math.BigDecimal;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A growing buffer that is written again for each record. */
public final class ByteSink {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

  private byte[] array = new byte[128];
  private int size;

  /** Empties the buffer. */
  public ByteSink reset() {
    size = 0;
    return this;
  }

  public int size() {
    return size;
  }

  /** Sets the size, after a direct write to the array or to take back what was written. */
  public void size(int newSize) {
    size = newSize;
  }

  /** The buffer itself, valid until the next write. */
  public byte[] array() {
    return array;
  }

  /** The buffer itself, with room for {@code count} more bytes. */
  public byte[] reserve(int count) {
    if (count > array.length - size) {
      array = Arrays.copyOf(array, Math.max(Math.addExact(size, count), 2 * array.length));
    }
    return array;
  }

  public void writeByte(int value) {
    reserve(1)[size++] = (byte) value;
  }

  public void write(byte[] bytes) {
    write(bytes, 0, bytes.length);
  }

  public void write(Slice slice) {
    write(slice.array(), slice.offset(), slice.length());
  }

  public void write(byte[] bytes, int offset, int length) {
    System.arraycopy(bytes, offset, reserve(length), size, length);
    size += length;
  }

  /** Eight bytes, the highest first. */
  public void writeFixedLong(long value) {
    LONGS.set(reserve(Long.BYTES), size, value);
    size += Long.BYTES;
  }

  public void writeDouble(double value) {
    writeFixedLong(Double.doubleToLongBits(value));
  }

  /** The digits without the scale, which the type has. */
  public void writeDecimal(BigDecimal value) {
    writeSized(Blob.of(value.unscaledValue().toByteArray()));
  }

  /** Seven bits a byte, the lowest first. */
  public void writeUnsigned(long value) {
    byte[] bytes = reserve(10);
    long rest = value;
    for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
      bytes[size++] = (byte) (rest | 0x80);
    }
    bytes[size++] = (byte) rest;
  }

  /** Zigzag, so that small negative numbers are short too. */
  public void writeSigned(long value) {
    writeUnsigned(value << 1 ^ value >> 63);
  }

  /** A length, then the bytes. */
  public void writeSized(Slice slice) {
    writeUnsigned(slice.length());
    write(slice);
  }

  public byte[] toByteArray() {
    return Arrays.copyOf(array, size);
  }
}
