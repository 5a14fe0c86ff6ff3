package io.ksqlnode.function.operator;

import org.jspecify.annotations.Nullable;

/** Converts boxed values of one type to another. It fails with a {@code FunctionException}. */
public interface Cast {
  Object apply(Object value);

  default @Nullable Object applyOrNull(@Nullable Object value) {
    return value == null ? null : apply(value);
  }
}
