package io.ksqlnode.function.aggregate;

import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;

/** MIN or MAX of the values that are not NULL. */
final class Extreme extends SingleValue implements Accumulator.Commutative {
  private final boolean greatest;

  Extreme(SqlType type, boolean greatest) {
    super(type);
    this.greatest = greatest;
  }

  @Override
  public void add(Row row, int first, Context context) {
    if (!row.isNull(first) && (isNull() || beats(compareToKept(row, first)))) {
      keep(row, first, context);
    }
  }

  private boolean beats(int order) {
    return greatest ? order > 0 : order < 0;
  }

  @Override
  public void merge(Accumulator other, Context context) {
    add(((Extreme) other).asRow(context), 0, context);
  }
}
