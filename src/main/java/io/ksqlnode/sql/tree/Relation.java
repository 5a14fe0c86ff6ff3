package io.ksqlnode.sql.tree;

import io.ksqlnode.sql.Span;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What a FROM clause reads. */
public sealed interface Relation {
  Span span();

  /** A stream, a table, or a name from a WITH. */
  record Source(Name name, @Nullable Name alias, Span span) implements Relation {
    /** What the query calls it. */
    public String qualifier() {
      return (alias == null ? name : alias).text();
    }
  }

  /** {@code (query) [AS alias]}. */
  record Subquery(Query query, @Nullable Name alias, Span span) implements Relation {}

  /** Several joins lean left: {@code right} is never a join. */
  record Join(
      JoinType type,
      Relation left,
      Relation right,
      @Nullable Within within,
      Expression on,
      Span span)
      implements Relation {}

  /** {@code WITHIN (before, after) [GRACE PERIOD grace]}. A single duration is both. */
  record Within(Duration before, Duration after, @Nullable Duration grace, Span span) {}

  /** Which sides keep their rows that have no match. */
  enum JoinType {
    INNER,
    LEFT,
    RIGHT,
    FULL
  }
}
