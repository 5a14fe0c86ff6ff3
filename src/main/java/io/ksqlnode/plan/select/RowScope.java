package io.ksqlnode.plan.select;

import static io.ksqlnode.plan.select.Mistakes.refusal;

import io.ksqlnode.function.SqlFunction;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.expression.ExpressionTyper;
import io.ksqlnode.plan.expression.Scope;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.sql.tree.TypeName;
import io.ksqlnode.type.SqlType;
import org.jspecify.annotations.Nullable;

/** The scope of a clause that looks at one row, and so has no aggregates or table functions. */
record RowScope(Context context, Columns columns, String clause) implements Scope {
  ExpressionTyper typer() {
    return context.typer(this);
  }

  @Override
  public Expr column(Expression.Column column) {
    return columns.resolve(column).column();
  }

  @Override
  public SqlType type(TypeName name) {
    return context.names().type(name);
  }

  @Override
  public @Nullable Expr call(Expression.Call call) {
    String function = call.function().text();
    if (isWindowBound(call)) {
      return column(new Expression.Column(null, call.function(), call.span()));
    }
    if (context.calls(call, SqlFunction.Kind.AGGREGATE)) {
      throw refusal(
          "misplaced-aggregate",
          "the aggregate " + function + " cannot stand in " + clause,
          call.span(),
          "an aggregate belongs in SELECT or HAVING; compute it in a sub-query to use it here");
    }
    if (context.calls(call, SqlFunction.Kind.TABLE)) {
      throw refusal(
          "misplaced-table-function",
          "the table function " + function + " cannot stand in " + clause,
          call.span(),
          "select it in a sub-query, and use that column here");
    }
    return null;
  }

  /** Whether this is {@code WINDOWSTART()} or {@code WINDOWEND()}. */
  static boolean isWindowBound(Expression.Call call) {
    return call.arguments().isEmpty() && SystemColumns.isWindowBound(call.function().text());
  }
}
