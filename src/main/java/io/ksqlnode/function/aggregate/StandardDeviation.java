package io.ksqlnode.function.aggregate;

import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Row;

/** STDDEV_SAMPLE of a DOUBLE. It is 0 for fewer than two values. */
final class StandardDeviation implements Accumulator.Retractable, Accumulator.Commutative {
  private final CoMoment squares = new CoMoment();

  @Override
  public void add(Row row, int first, Context context) {
    if (!row.isNull(first)) {
      squares.add(row.getDouble(first), row.getDouble(first));
    }
  }

  @Override
  public void remove(Row row, int first, Context context) {
    if (!row.isNull(first)) {
      squares.remove(row.getDouble(first), row.getDouble(first));
    }
  }

  @Override
  public void merge(Accumulator other, Context context) {
    squares.merge(((StandardDeviation) other).squares);
  }

  @Override
  public void result(Row out, int column, Context context) {
    long count = squares.count();
    double variance = count < 2 ? 0 : Math.max(squares.value(), 0) / (double) (count - 1);
    out.setDouble(column, Math.sqrt(variance));
  }

  @Override
  public void write(ByteSink out) {
    squares.write(out);
  }

  @Override
  public void read(ByteSource in) {
    squares.read(in);
  }

  @Override
  public int size() {
    return 16 + CoMoment.SIZE;
  }
}
