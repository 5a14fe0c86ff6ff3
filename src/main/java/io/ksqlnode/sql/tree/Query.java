package io.ksqlnode.sql.tree;

import io.ksqlnode.sql.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that gives rows. */
public sealed interface Query {
  Span span();

  /** A SELECT. An absent list is empty. The classic dialect's {@code SELECT STREAM} is one too. */
  record Select(
      List<SelectItem> items,
      Relation from,
      @Nullable Window window,
      @Nullable Expression where,
      List<Expression> groupBy,
      List<Expression> partitionBy,
      @Nullable Expression having,
      Emit emit,
      @Nullable Integer limit,
      Span span)
      implements Query {}

  /** Two or more queries with {@code UNION ALL} between them. */
  record UnionAll(List<Query> branches, Span span) implements Query {}

  /** {@code WITH name AS (query), … body}. */
  record With(List<Named> definitions, Query body, Span span) implements Query {}

  /** {@code name AS (query)}. */
  record Named(Name name, Query query) {}

  /** The EMIT clause. */
  enum Emit {
    UNSTATED,
    CHANGES,
    FINAL
  }
}
