package io.ksqlnode.format.binary;

import io.ksqlnode.type.ByteSink;

/** Writes numbers of a fixed width with the lowest byte first. */
public final class LittleEndian {
  private LittleEndian() {}

  public static void writeInt(int value, ByteSink out) {
    for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
      out.writeByte(value >> shift);
    }
  }

  public static void writeLong(long value, ByteSink out) {
    out.writeFixedLong(Long.reverseBytes(value));
  }

  /** Rounds to the nearest float, but never to infinity. */
  public static void writeFloat(double value, String path, ByteSink out) {
    if (Float.isInfinite((float) value) && Double.isFinite(value)) {
      throw Conversions.doesNotFit(path, "a float");
    }
    writeInt(Float.floatToIntBits((float) value), out);
  }

  public static void writeDouble(double value, ByteSink out) {
    writeLong(Double.doubleToLongBits(value), out);
  }
}
