package io.ksqlnode.function;

import org.jspecify.annotations.Nullable;

/** A compiled lambda, on boxed values. Parameters beyond its own are passed as null. */
public interface Lambda {
  @Nullable Object apply(@Nullable Object first, @Nullable Object second, @Nullable Object third);
}
