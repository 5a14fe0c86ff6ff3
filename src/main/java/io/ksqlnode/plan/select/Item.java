package io.ksqlnode.plan.select;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.sql.Span;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;

/**
 * A column of a SELECT list, once any {@code *} is spelt out.
 *
 * @param value has the type NULL if a mistake in it has been reported
 */
record Item(String name, Expr value, Form form, Span span) {
  static final Expr UNKNOWN = new Expr.Literal(null, SqlType.NULL);

  /** How it was written. */
  enum Form {
    STAR,
    COLUMN,
    EXPRESSION
  }

  boolean isValid() {
    return !value.type().equals(SqlType.NULL);
  }

  Field field() {
    return new Field(name, value.type());
  }

  Item withValue(Expr other) {
    return new Item(name, other, form, span);
  }

  /** Whether it selects this spelling of a key. A CAST that changes nothing is still a copy. */
  boolean selects(Expr selector, KeyPart part) {
    return value.equals(selector) && (form == Form.STAR || (form == Form.COLUMN) == part.bare());
  }
}
