package io.ksqlnode.plan.expression;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.type.SqlType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression beside the syntax that it came from, so that a mistake can be located. */
record Typed(Expr expr, Expression syntax) {
  static final String TYPE_A_NULL = "give NULL a type, as in CAST(NULL AS INT)";

  static List<Expr> exprs(List<Typed> all) {
    return all.stream().map(Typed::expr).toList();
  }

  static DiagnosticException mismatch(Span span, String message, @Nullable String hint) {
    return Diagnostic.error("type-mismatch", message, span).withHint(hint).exception();
  }

  SqlType type() {
    return expr.type();
  }

  SqlType.Kind kind() {
    return type().kind();
  }

  /** Refuses the expression for its type. */
  DiagnosticException mismatch(String message, @Nullable String hint) {
    return mismatch(syntax.span(), message, hint);
  }

  /** The expression as this type, which it must have unless it is the literal NULL. */
  Expr as(SqlType wanted, String role) {
    if (!type().equals(wanted) && kind() != SqlType.Kind.NULL) {
      throw mismatch(role + " must be " + wanted + ", but this is " + type(), null);
    }
    return Conversions.cast(expr, wanted);
  }

  /** The expression as a type that it can be cast to. A literal that does not fit is refused. */
  Expr convertedTo(SqlType type) {
    return Conversions.convert(expr, type, syntax.span());
  }
}
