package io.ksqlnode.function.aggregate;

import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Row;

/**
 * SUM of DOUBLE. Infinities are counted and not added, so the total recovers when a table's row
 * that held one is gone. A NaN counts as an infinity of each sign.
 */
final class DoubleSum implements Sum {
  private double finite;
  private long positiveInfinities;
  private long negativeInfinities;

  @Override
  public void add(Row row, int first, Context context) {
    change(row, first, 1);
  }

  @Override
  public void remove(Row row, int first, Context context) {
    change(row, first, -1);
  }

  private void change(Row row, int column, int sign) {
    if (row.isNull(column)) {
      return;
    }
    double value = row.getDouble(column);
    if (Double.isFinite(value)) {
      finite += sign * value;
    } else {
      positiveInfinities += value < 0 ? 0 : sign;
      negativeInfinities += value > 0 ? 0 : sign;
    }
  }

  @Override
  public void merge(Accumulator other, Context context) {
    DoubleSum that = (DoubleSum) other;
    finite += that.finite;
    positiveInfinities += that.positiveInfinities;
    negativeInfinities += that.negativeInfinities;
  }

  @Override
  public void result(Row out, int column, Context context) {
    out.setDouble(column, doubleValue());
  }

  @Override
  public double doubleValue() {
    return finite
        + (positiveInfinities > 0 ? Double.POSITIVE_INFINITY : 0)
        + (negativeInfinities > 0 ? Double.NEGATIVE_INFINITY : 0);
  }

  @Override
  public void write(ByteSink out) {
    out.writeDouble(finite);
    out.writeSigned(positiveInfinities);
    out.writeSigned(negativeInfinities);
  }

  @Override
  public void read(ByteSource in) {
    finite = in.readDouble();
    positiveInfinities = in.readSigned();
    negativeInfinities = in.readSigned();
  }

  @Override
  public int size() {
    return 40;
  }
}
