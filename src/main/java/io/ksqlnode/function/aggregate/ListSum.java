package io.ksqlnode.function.aggregate;

import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import java.util.List;
import java.util.function.Consumer;

/** SUM_LIST: a total of the elements of arrays. */
final class ListSum implements Accumulator.Retractable, Accumulator.Commutative {
  private final Sum sum;

  ListSum(SqlType resultType) {
    this.sum = Sum.of(resultType);
  }

  @Override
  public void add(Row row, int first, Context context) {
    forEachElement(row, first, element -> sum.add(element, 0, context));
  }

  @Override
  public void remove(Row row, int first, Context context) {
    forEachElement(row, first, element -> sum.remove(element, 0, context));
  }

  private static void forEachElement(Row row, int column, Consumer<Row> action) {
    if (row.get(column) instanceof List<?> values) {
      Row element = new Row(1);
      for (Object value : values) {
        element.set(0, value);
        action.accept(element);
      }
    }
  }

  @Override
  public void merge(Accumulator other, Context context) {
    sum.merge(((ListSum) other).sum, context);
  }

  @Override
  public void result(Row out, int column, Context context) {
    sum.result(out, column, context);
  }

  @Override
  public void write(ByteSink out) {
    sum.write(out);
  }

  @Override
  public void read(ByteSource in) {
    sum.read(in);
  }

  @Override
  public int size() {
    return 16 + sum.size();
  }
}
