package io.ksqlnode.plan.expression;

import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.sql.tree.TypeName;
import io.ksqlnode.type.SqlType;
import org.jspecify.annotations.Nullable;

/** What the names in an expression mean. A method refuses with a {@code DiagnosticException}. */
public interface Scope {
  /** The value of a name that is not a lambda's parameter. */
  Expr column(Expression.Column column);

  SqlType type(TypeName name);

  /**
   * Is asked first about every call, so that it can answer for aggregates and table functions.
   *
   * @return null to have the call typed as a scalar function's
   */
  default @Nullable Expr call(Expression.Call call) {
    return null;
  }
}
