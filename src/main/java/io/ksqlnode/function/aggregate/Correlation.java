package io.ksqlnode.function.aggregate;

import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Row;

/** CORRELATION of two DOUBLEs: Pearson's coefficient, over the rows that have both. */
final class Correlation implements Accumulator.Retractable, Accumulator.Commutative {
  private final CoMoment xx = new CoMoment();
  private final CoMoment yy = new CoMoment();
  private final CoMoment xy = new CoMoment();

  @Override
  public void add(Row row, int first, Context context) {
    if (!row.isNull(first) && !row.isNull(first + 1)) {
      double x = row.getDouble(first);
      double y = row.getDouble(first + 1);
      xx.add(x, x);
      yy.add(y, y);
      xy.add(x, y);
    }
  }

  @Override
  public void remove(Row row, int first, Context context) {
    if (!row.isNull(first) && !row.isNull(first + 1)) {
      double x = row.getDouble(first);
      double y = row.getDouble(first + 1);
      xx.remove(x, x);
      yy.remove(y, y);
      xy.remove(x, y);
    }
  }

  @Override
  public void merge(Accumulator other, Context context) {
    Correlation that = (Correlation) other;
    xx.merge(that.xx);
    yy.merge(that.yy);
    xy.merge(that.xy);
  }

  @Override
  public void result(Row out, int column, Context context) {
    double spread = Math.sqrt(xx.value() * yy.value());
    out.setDouble(column, spread > 0 ? Math.max(-1, Math.min(xy.value() / spread, 1)) : Double.NaN);
  }

  @Override
  public void write(ByteSink out) {
    xx.write(out);
    yy.write(out);
    xy.write(out);
  }

  @Override
  public void read(ByteSource in) {
    xx.read(in);
    yy.read(in);
    xy.read(in);
  }

  @Override
  public int size() {
    return 24 + 3 * CoMoment.SIZE;
  }
}
