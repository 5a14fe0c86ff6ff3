package io.ksqlnode.function.aggregate;

import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;

/** SUM of INTEGER or BIGINT. The total has 128 bits, so it recovers from not fitting its type. */
final class IntegerSum implements Sum {
  private final boolean narrow;

  // The total is low + wraps * 2^64.
  private long low;
  private long wraps;

  IntegerSum(boolean narrow) {
    this.narrow = narrow;
  }

  @Override
  public void add(Row row, int first, Context context) {
    if (!row.isNull(first)) {
      plus(row.getLong(first));
    }
  }

  @Override
  public void remove(Row row, int first, Context context) {
    if (!row.isNull(first)) {
      // In two steps, because the least BIGINT has no negation.
      plus(~row.getLong(first));
      plus(1);
    }
  }

  private void plus(long value) {
    long sum = low + value;
    if (((low ^ sum) & (value ^ sum)) < 0) {
      wraps += Long.signum(value);
    }
    low = sum;
  }

  @Override
  public void merge(Accumulator other, Context context) {
    IntegerSum that = (IntegerSum) other;
    plus(that.low);
    wraps += that.wraps;
  }

  @Override
  public void result(Row out, int column, Context context) {
    if (wraps != 0 || (narrow && low != (int) low)) {
      out.setNull(column);
      context.failed("a sum does not fit " + (narrow ? SqlType.INTEGER : SqlType.BIGINT));
    } else if (narrow) {
      out.setInt(column, (int) low);
    } else {
      out.setLong(column, low);
    }
  }

  @Override
  public double doubleValue() {
    return (double) low + (double) wraps * 0x1p64;
  }

  @Override
  public void write(ByteSink out) {
    out.writeSigned(low);
    out.writeSigned(wraps);
  }

  @Override
  public void read(ByteSource in) {
    low = in.readSigned();
    wraps = in.readSigned();
  }

  @Override
  public int size() {
    return 32;
  }
}
