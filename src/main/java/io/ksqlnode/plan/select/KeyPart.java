package io.ksqlnode.plan.select;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.type.Identifiers;
import io.ksqlnode.type.SqlType;
import java.util.List;

/**
 * One column of the key of a query's rows.
 *
 * @param value computes it
 * @param equivalents the expressions that a join or a GROUP BY takes to be this column
 * @param selectors those that a SELECT may use for it, the preferred one first
 * @param bare whether the selectors are written as plain column names
 * @param shown how to select it, for a hint
 */
record KeyPart(
    Expr value, List<Expr> equivalents, List<Expr> selectors, boolean bare, String shown) {

  /** A key column that has a name. */
  static KeyPart of(Binding binding) {
    Expr column = binding.column();
    return new KeyPart(
        column, List.of(column), List.of(column), true, Identifiers.written(binding.name()));
  }

  /** An expression of a PARTITION BY or a GROUP BY. */
  static KeyPart of(Expr value, Expression syntax) {
    boolean bare = syntax instanceof Expression.Column;
    return new KeyPart(value, List.of(value), List.of(value), bare, syntax.span().text());
  }

  KeyPart withValue(Expr other) {
    return new KeyPart(other, equivalents, selectors, bare, shown);
  }

  /** Refuses a type that cannot be a key. */
  static void checkType(SqlType type, Span span) {
    if (SqlType.holds(type, SqlType.Kind.MAP)) {
      throw Mistakes.refusal(
          "invalid-key",
          "a key cannot hold a MAP, since equal maps can have different bytes",
          span,
          "use an entry of the map, or a STRUCT of its entries");
    }
    if (type.equals(SqlType.NULL)) {
      throw Mistakes.refusal(
          "invalid-key", "NULL cannot be a column of a key", span, "take it out of the list");
    }
  }
}
