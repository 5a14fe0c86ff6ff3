package io.ksqlnode.function.aggregate;

import static java.util.stream.Collectors.joining;

import io.ksqlnode.function.BindException;
import io.ksqlnode.function.Bound;
import io.ksqlnode.function.Call;
import io.ksqlnode.type.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate function with its types and literal arguments settled. Two are equal if they compute
 * the same, whichever objects make their accumulators.
 *
 * @param name the function's name in upper case
 * @param arguments the types of the leading arguments, which each row supplies
 * @param literals the values of the other arguments, which are already in the accumulators
 * @param result the type of the result
 * @param distinct whether each value counts once, as in {@code COUNT(DISTINCT x)}. The operator
 *     keeps the values, and shows the accumulator only the first row of each
 * @param accumulators makes an empty accumulator, on any thread
 */
public record BoundAggregate(
    String name,
    List<SqlType> arguments,
    List<Object> literals,
    SqlType result,
    boolean distinct,
    Supplier<? extends Accumulator> accumulators)
    implements Bound {

  /** Binds a call of which each row supplies the first {@code perRow} arguments. */
  public static BoundAggregate of(
      Call call, int perRow, SqlType result, Supplier<? extends Accumulator> accumulators)
      throws BindException {
    List<Object> literals = new ArrayList<>();
    for (int i = perRow; i < call.arguments().size(); i++) {
      literals.add(call.requireConstant(i));
    }
    List<SqlType> arguments = List.copyOf(call.argumentTypes().subList(0, perRow));
    return new BoundAggregate(
        call.name(), arguments, List.copyOf(literals), result, false, accumulators);
  }

  /** The same call with {@code DISTINCT} before its arguments. */
  public BoundAggregate withDistinct() {
    return new BoundAggregate(name, arguments, literals, result, true, accumulators);
  }

  /** Whether it can aggregate a table. */
  public boolean isRetractable() {
    return accumulators.get() instanceof Accumulator.Retractable;
  }

  /** Whether it can be pre-aggregated or sliced. */
  public boolean isCommutative() {
    return !distinct && accumulators.get() instanceof Accumulator.Commutative;
  }

  /** Only the arguments that each row supplies. */
  @Override
  public List<SqlType> argumentTypes() {
    return arguments;
  }

  @Override
  public SqlType resultType() {
    return result;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BoundAggregate that && identity().equals(that.identity());
  }

  @Override
  public int hashCode() {
    return identity().hashCode();
  }

  private List<Object> identity() {
    return List.of(name, arguments, literals, result, distinct);
  }

  @Override
  public String toString() {
    return Stream.concat(arguments.stream(), literals.stream())
        .map(Object::toString)
        .collect(joining(", ", name + (distinct ? "(DISTINCT " : "("), ")"));
  }
}
