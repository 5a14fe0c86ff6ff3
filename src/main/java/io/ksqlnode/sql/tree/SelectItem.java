package io.ksqlnode.sql.tree;

import io.ksqlnode.sql.Span;
import org.jspecify.annotations.Nullable;

/** An entry of a SELECT list. */
public sealed interface SelectItem {
  Span span();

  /** {@code expression [AS alias]}. */
  record Single(Expression expression, @Nullable Name alias, Span span) implements SelectItem {}

  /** {@code *} or {@code source.*}. */
  record AllColumns(@Nullable Name source, Span span) implements SelectItem {}

  /** {@code struct->*}. */
  record AllFields(Expression struct, Span span) implements SelectItem {}
}
