package io.ksqlnode.plan.expression;

import io.ksqlnode.function.Bound;
import io.ksqlnode.function.FunctionCatalog;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.type.SqlType;
import java.util.Map;

/**
 * Turns syntax into typed expressions. Each method refuses with a {@code DiagnosticException} that
 * holds every mistake which does not follow from another.
 */
public final class ExpressionTyper {
  private final SyntaxTyping typing;

  /** The settings are those under {@code ksql.functions.}, by their full names. */
  public ExpressionTyper(FunctionCatalog functions, Map<String, String> settings, Scope scope) {
    this.typing = new SyntaxTyping(new CallTyping(functions, settings), scope, Map.of(), 0);
  }

  /** A bare NULL has the type {@link SqlType#NULL}, which no column may have. */
  public Expr type(Expression syntax) {
    return typing.type(syntax).expr();
  }

  /** An expression that must be BOOLEAN. */
  public Expr condition(Expression syntax) {
    return typing.type(syntax).as(SqlType.BOOLEAN, "a condition");
  }

  /** A value for a column of this type, as in {@code INSERT … VALUES}. */
  public Expr assign(Expression syntax, SqlType type) {
    return new Assignment(typing).assign(syntax, type);
  }

  /** The call of a table function, as the ARRAY of its results. */
  public Expr tableCall(Expression.Call call) {
    return typing.calls().table(call, typing);
  }

  /** Chooses the overload of a function of any kind, without asking the scope about this call. */
  public <B extends Bound> BoundArguments<B> bind(Expression.Call call, Class<B> form) {
    return typing.calls().bind(call, form, typing);
  }
}
