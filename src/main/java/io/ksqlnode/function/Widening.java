package io.ksqlnode.function;

import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.DecimalType;
import io.ksqlnode.type.SqlType.Kind;
import java.util.List;
import java.util.Optional;

/** The conversions that an argument gets without a CAST. */
final class Widening {
  private static final List<Kind> NUMBERS =
      List.of(Kind.INTEGER, Kind.BIGINT, Kind.DECIMAL, Kind.DOUBLE);
  private static final List<Kind> TIMES = List.of(Kind.DATE, Kind.TIME, Kind.TIMESTAMP);

  private Widening() {}

  /** Whether a parameter of one type takes an argument of another. */
  static boolean holds(SqlType parameter, SqlType argument, boolean widen) {
    return (widen && argument.kind() == Kind.STRING && TIMES.contains(parameter.kind()))
        || common(parameter, argument, widen).filter(parameter::equals).isPresent();
  }

  static Optional<SqlType> common(SqlType first, SqlType second, boolean widen) {
    if (first.equals(second)) {
      return Optional.of(first);
    }
    if (!first.kind().isNumeric()
        || !second.kind().isNumeric()
        || (!widen && first.kind() != second.kind())) {
      return Optional.empty();
    }
    SqlType wider = NUMBERS.indexOf(first.kind()) > NUMBERS.indexOf(second.kind()) ? first : second;
    if (wider.kind() != Kind.DECIMAL) {
      return Optional.of(wider);
    }
    DecimalType left = asDecimal(first).orElseThrow();
    DecimalType right = asDecimal(second).orElseThrow();
    int scale = Math.max(left.scale(), right.scale());
    int whole = Math.max(left.precision() - left.scale(), right.precision() - right.scale());
    return Optional.of(new DecimalType(whole + scale, scale));
  }

  static Optional<DecimalType> asDecimal(SqlType type) {
    return switch (type.kind()) {
      case INTEGER -> Optional.of(new DecimalType(10, 0));
      case BIGINT -> Optional.of(new DecimalType(19, 0));
      case DECIMAL -> Optional.of((DecimalType) type);
      default -> Optional.empty();
    };
  }
}
