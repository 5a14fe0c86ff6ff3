package io.ksqlnode.function.aggregate;

import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.DecimalType;
import io.ksqlnode.type.SqlType.Kind;

/** A total of the values that are not NULL. It is 0 while there are none. */
sealed interface Sum extends Accumulator.Retractable, Accumulator.Commutative
    permits IntegerSum, DoubleSum, DecimalSum {
  /** An empty total, whose result has this numeric type. */
  static Sum of(SqlType type) {
    return switch (type.kind()) {
      case INTEGER, BIGINT -> new IntegerSum(type.kind() == Kind.INTEGER);
      case DOUBLE -> new DoubleSum();
      case DECIMAL -> new DecimalSum((DecimalType) type);
      default -> throw new IllegalArgumentException(type + " is not a number");
    };
  }

  /** The total, even where it does not fit its type. */
  double doubleValue();
}
