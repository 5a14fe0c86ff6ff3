package io.ksqlnode.function.aggregate;

import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;

/** AVG: the mean of the values that are not NULL, or NULL if there are none. */
final class Average implements Accumulator.Retractable, Accumulator.Commutative {
  private final Sum sum;
  private long count;

  Average(SqlType argumentType) {
    this.sum = Sum.of(argumentType);
  }

  @Override
  public void add(Row row, int first, Context context) {
    if (!row.isNull(first)) {
      sum.add(row, first, context);
      count++;
    }
  }

  @Override
  public void remove(Row row, int first, Context context) {
    if (!row.isNull(first)) {
      sum.remove(row, first, context);
      count--;
    }
  }

  @Override
  public void merge(Accumulator other, Context context) {
    Average that = (Average) other;
    sum.merge(that.sum, context);
    count += that.count;
  }

  @Override
  public void result(Row out, int column, Context context) {
    if (count == 0) {
      out.setNull(column);
    } else {
      out.setDouble(column, sum.doubleValue() / (double) count);
    }
  }

  @Override
  public void write(ByteSink out) {
    out.writeSigned(count);
    sum.write(out);
  }

  @Override
  public void read(ByteSource in) {
    count = in.readSigned();
    sum.read(in);
  }

  @Override
  public int size() {
    return 24 + sum.size();
  }
}
