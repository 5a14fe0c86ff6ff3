package io.ksqlnode.function.aggregate;

import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType.DecimalType;
import java.math.BigDecimal;

/** SUM of DECIMAL. The total has as many digits as it needs, whatever its type allows. */
final class DecimalSum implements Sum {
  private final DecimalType type;
  private BigDecimal total;

  DecimalSum(DecimalType type) {
    this.type = type;
    this.total = BigDecimal.valueOf(0, type.scale());
  }

  @Override
  public void add(Row row, int first, Context context) {
    if (!row.isNull(first)) {
      total = total.add((BigDecimal) row.getObject(first));
    }
  }

  @Override
  public void remove(Row row, int first, Context context) {
    if (!row.isNull(first)) {
      total = total.subtract((BigDecimal) row.getObject(first));
    }
  }

  @Override
  public void merge(Accumulator other, Context context) {
    total = total.add(((DecimalSum) other).total);
  }

  @Override
  public void result(Row out, int column, Context context) {
    if (total.precision() > type.precision()) {
      out.setNull(column);
      context.failed("a sum does not fit " + type);
    } else {
      out.setObject(column, total);
    }
  }

  @Override
  public double doubleValue() {
    return total.doubleValue();
  }

  @Override
  public void write(ByteSink out) {
    out.writeDecimal(total);
  }

  @Override
  public void read(ByteSource in) {
    total = in.readDecimal(type.scale());
  }

  @Override
  public int size() {
    return 64 + type.precision();
  }
}
