package io.ksqlnode.plan.expression;

import io.ksqlnode.function.FunctionException;
import io.ksqlnode.function.operator.Casts;
import io.ksqlnode.plan.expression.Expr.Literal;
import io.ksqlnode.plan.expression.Expr.Operation;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.Span;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives an expression another type. A literal stays a literal. */
public final class Conversions {
  private Conversions() {}

  /** There must be such a cast. If a literal does not fit, each row will fail, as with CAST. */
  public static Expr cast(Expr expression, SqlType type) {
    try {
      return foldOrCast(expression, type);
    } catch (FunctionException failsOnEachRow) {
      return new Operation(Operator.CAST, List.of(expression), type);
    }
  }

  /** A cast that the user wrote. */
  static Expr written(Expr expression, SqlType type, Span span) {
    if (Casts.find(expression.type(), type).isEmpty()) {
      throw Diagnostic.error("invalid-cast", expression.type() + " cannot be cast to " + type, span)
          .withHint(insteadOfCast(expression.type().kind(), type.kind()))
          .exception();
    }
    return cast(expression, type);
  }

  /** A cast that the user did not write, so a literal that does not fit is a mistake. */
  static Expr convert(Expr expression, SqlType type, Span span) {
    try {
      return foldOrCast(expression, type);
    } catch (FunctionException e) {
      throw invalidLiteral(expression, type, span, e.getMessage());
    }
  }

  static DiagnosticException invalidLiteral(
      Expr literal, SqlType type, Span span, @Nullable String hint) {
    String message = ExprText.of(literal, List.of()) + " is not a valid " + type;
    return Diagnostic.error("invalid-literal", message, span).withHint(hint).exception();
  }

  private static @Nullable String insteadOfCast(Kind from, Kind to) {
    if (from == Kind.BYTES || to == Kind.BYTES) {
      return "use FROM_BYTES or TO_BYTES";
    }
    if (from.isNumeric() && (to == Kind.TIMESTAMP || to == Kind.DATE)) {
      return "use FROM_UNIXTIME or FROM_DAYS";
    }
    boolean time = from == Kind.TIMESTAMP || from == Kind.DATE;
    return time && to.isNumeric() ? "use UNIX_TIMESTAMP or UNIX_DATE" : null;
  }

  private static Expr foldOrCast(Expr expression, SqlType type) {
    if (expression.type().equals(type)) {
      return expression;
    }
    if (expression instanceof Literal literal) {
      Object value = Casts.find(literal.type(), type).orElseThrow().applyOrNull(literal.value());
      return new Literal(value, type);
    }
    return new Operation(Operator.CAST, List.of(expression), type);
  }
}
