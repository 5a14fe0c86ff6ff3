package io.ksqlnode.plan.select;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.type.Identifiers;

/**
 * A name that a query can use for a column of its input.
 *
 * @param qualifier the source's alias, or else its name; empty if it has neither
 */
record Binding(String qualifier, String name, Expr.Column column, Role role) {
  /** What a column is, which decides whether and where {@code *} selects it. */
  enum Role {
    /** A join's key that is no column of either side. */
    JOIN_KEY,
    KEY,
    WINDOW_BOUND,
    VALUE,
    /** ROWTIME, ROWPARTITION or ROWOFFSET. */
    PSEUDO
  }

  Binding shifted(int offset) {
    return new Binding(qualifier, name, column.shifted(offset), role);
  }

  @Override
  public String toString() {
    String shown = Identifiers.written(name);
    return qualifier.isEmpty() ? shown : Identifiers.written(qualifier) + "." + shown;
  }
}
