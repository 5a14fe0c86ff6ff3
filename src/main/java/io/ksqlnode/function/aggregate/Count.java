package io.ksqlnode.function.aggregate;

import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Row;

/** COUNT: the rows in which no argument is NULL. */
final class Count implements Accumulator.Retractable, Accumulator.Commutative {
  private final boolean hasArgument;
  private long count;

  Count(boolean hasArgument) {
    this.hasArgument = hasArgument;
  }

  @Override
  public void add(Row row, int first, Context context) {
    count += weight(row, first);
  }

  @Override
  public void remove(Row row, int first, Context context) {
    count -= weight(row, first);
  }

  private int weight(Row row, int first) {
    return hasArgument && row.isNull(first) ? 0 : 1;
  }

  @Override
  public void merge(Accumulator other, Context context) {
    count += ((Count) other).count;
  }

  @Override
  public void result(Row out, int column, Context context) {
    out.setLong(column, count);
  }

  @Override
  public void write(ByteSink out) {
    out.writeSigned(count);
  }

  @Override
  public void read(ByteSource in) {
    count = in.readSigned();
  }

  @Override
  public int size() {
    return 24;
  }
}
