package io.ksqlnode.function;

import io.ksqlnode.type.SqlType;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What is known of an argument before any row is read. */
public sealed interface Argument {

  /** An expression, with its value in the Java form of its type if it is a constant but NULL. */
  record Value(SqlType type, @Nullable Object constant) implements Argument {
    @Override
    public String toString() {
      return type.toString();
    }
  }

  /**
   * A lambda. {@code resultType} types its body from the types of its parameters; it is called only
   * for an overload that fits the arguments before it.
   */
  record Lambda(int arity, Function<List<SqlType>, SqlType> resultType) implements Argument {
    @Override
    public String toString() {
      return "a lambda of " + arity + (arity == 1 ? " parameter" : " parameters");
    }
  }

  /** A unit of time, such as {@code DAYS}. */
  record Unit(ChronoUnit unit) implements Argument {
    @Override
    public String toString() {
      return "UNIT";
    }
  }
}
