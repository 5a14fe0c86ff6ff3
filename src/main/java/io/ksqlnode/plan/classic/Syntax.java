package io.ksqlnode.plan.classic;

import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.BinaryOperator;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.Property;
import io.ksqlnode.sql.tree.TypeName;
import io.ksqlnode.type.SqlType;
import java.util.List;

/** Makes the pieces of syntax that the rewrite adds. Each has the span of what it stands for. */
final class Syntax {
  private Syntax() {}

  static Expression call(String function, Span span, Expression... arguments) {
    return new Expression.Call(new Name(function, span), false, List.of(arguments), span);
  }

  static Expression cast(Expression value, SqlType type) {
    return new Expression.Cast(value, new TypeName.Builtin(type, value.span()), value.span());
  }

  static Expression.Column column(String qualifier, String name, Span span) {
    return new Expression.Column(new Name(qualifier, span), new Name(name, span), span);
  }

  static Expression plus(Expression left, Expression right) {
    return new Expression.Binary(BinaryOperator.ADD, left, right, left.span());
  }

  static Property property(String name, String value, Span span) {
    return new Property(new Name(name, span), new Expression.Literal(value, span));
  }
}
