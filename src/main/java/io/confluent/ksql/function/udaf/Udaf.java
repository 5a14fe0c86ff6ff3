package io.confluent.ksql.function.udaf;

import io.confluent.ksql.schema.ksql.SqlArgument;
import io.confluent.ksql.schema.ksql.types.SqlType;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.NullUnmarked;

/**
 * An aggregate function. An instance serves many groups, so all that it knows of one is its state.
 *
 * @param <I> what each row supplies: a value, a {@code Pair} or a {@code Triple}
 * @param <A> the state
 * @param <O> the result
 */
@NullUnmarked
public interface Udaf<I, A, O> {
  A initialize();

  A aggregate(I current, A aggregate);

  /** Is called only where two sessions become one. */
  A merge(A first, A second);

  O map(A aggregate);

  /** Is told the types of the call's arguments, before anything else is called. */
  default void initializeTypeArguments(List<SqlArgument> arguments) {}

  /** The type of the state, where it depends on the arguments. */
  default Optional<SqlType> getAggregateSqlType() {
    return Optional.empty();
  }

  /** The type of the result, where it depends on the arguments. */
  default Optional<SqlType> getReturnSqlType() {
    return Optional.empty();
  }
}
