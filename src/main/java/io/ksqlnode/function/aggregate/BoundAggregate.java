package io.ksqlnode.function.aggregate;

import io.ksqlnode.type.SqlType;
import java.util.List;
import java.util.function.Supplier;

/**
 * An aggregate function with its types and literal arguments settled.
 *
 * @param name the function's name in upper case
 * @param arguments the types of the leading arguments, which each row supplies. The call's other
 *     arguments are literals, and are already in the accumulators
 * @param result the type of the result
 * @param distinct whether each value counts once, as in {@code COUNT(DISTINCT x)}. The operator
 *     keeps the values, and shows the accumulator only the first row of each
 * @param accumulators makes an empty accumulator, on any thread
 */
public record BoundAggregate(
    String name,
    List<SqlType> arguments,
    SqlType result,
    boolean distinct,
    Supplier<? extends Accumulator> accumulators) {
  public BoundAggregate {
    arguments = List.copyOf(arguments);
  }

  public BoundAggregate(
      String name,
      List<SqlType> arguments,
      SqlType result,
      Supplier<? extends Accumulator> accumulators) {
    this(name, arguments, result, false, accumulators);
  }

  /** The same call with {@code DISTINCT} before its arguments. */
  public BoundAggregate withDistinct() {
    return new BoundAggregate(name, arguments, result, true, accumulators);
  }

  /** Whether it can aggregate a table. */
  public boolean isRetractable() {
    return accumulators.get() instanceof Accumulator.Retractable;
  }

  /** Whether it can be pre-aggregated or sliced. */
  public boolean isCommutative() {
    return !distinct && accumulators.get() instanceof Accumulator.Commutative;
  }
}
