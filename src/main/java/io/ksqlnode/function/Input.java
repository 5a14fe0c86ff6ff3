package io.ksqlnode.function;

import io.ksqlnode.type.SqlType;
import java.util.List;
import java.util.function.Supplier;

/** Where one Java argument of a {@link BoundCall} comes from. SQL arguments count from 0. */
public sealed interface Input {
  /** The type of the Java parameter. A primitive takes the value unboxed, any other boxed. */
  Class<?> javaType();

  /** An argument's value. Unless it is nullable, NULL makes the call NULL without making it. */
  record Value(Class<?> javaType, int argument, boolean nullable) implements Input {}

  /** The arguments from one on, in a new array of {@code javaType}. Nullable as for a value. */
  record Rest(Class<?> javaType, int firstArgument, boolean nullable) implements Input {}

  /**
   * An argument's value after {@link Preparer#prepare}, cast to {@code javaType}. Each instance of
   * the generated class keeps a preparer of its own. NULL makes the call NULL.
   */
  record Prepared(Class<?> javaType, int argument) implements Input {
    public Preparer newPreparer() {
      return new Preparer(javaType);
    }
  }

  /** A lambda argument, compiled for parameters of these types. */
  record Body(int argument, List<SqlType> parameterTypes) implements Input {
    @Override
    public Class<?> javaType() {
      return Lambda.class;
    }
  }

  /** An object that is the same for every row and thread. */
  record Constant(Class<?> javaType, Object value) implements Input {}

  /** An object that each instance of the generated class, and so each thread, makes once. */
  record State(Class<?> javaType, Supplier<?> factory) implements Input {}
}
