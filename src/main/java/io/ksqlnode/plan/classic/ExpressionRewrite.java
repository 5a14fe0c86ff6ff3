package io.ksqlnode.plan.classic;

import static io.ksqlnode.plan.classic.Syntax.call;
import static io.ksqlnode.plan.classic.Syntax.cast;

import io.ksqlnode.function.SqlFunction;
import io.ksqlnode.plan.select.SystemColumns;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.BinaryOperator;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.TypeName;
import io.ksqlnode.type.SqlType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Gives an expression its classic meaning: arrays from 0, fractions as DOUBLE, and the old
 * functions.
 *
 * @param columns what stands for a column outside any aggregate
 * @param argumentColumns what stands for one in an aggregate's argument
 * @param windowed whether there is a window to have bounds
 */
record ExpressionRewrite(
    ClassicDialect dialect,
    Function<Expression.Column, Expression> columns,
    Function<Expression.Column, Expression> argumentColumns,
    boolean windowed)
    implements Expression.Visitor<Expression> {
  private static final Set<String> OF_DOUBLES = Set.of("ABS", "CEIL", "FLOOR");

  Expression apply(Expression expression) {
    return expression.accept(this);
  }

  @Nullable Expression applyIfAny(@Nullable Expression expression) {
    return expression == null ? null : expression.accept(this);
  }

  List<Expression> apply(List<Expression> expressions) {
    return expressions.stream().map(this::apply).toList();
  }

  @Override
  public Expression visit(Expression.Literal node) {
    return node.value() instanceof BigDecimal fraction
        ? new Expression.Literal(fraction.doubleValue(), node.span())
        : node;
  }

  @Override
  public Expression visit(Expression.Column node) {
    return columns.apply(node);
  }

  @Override
  public Expression visit(Expression.Subscript node) {
    Expression index = apply(node.index());
    Object literal = index instanceof Expression.Literal written ? written.value() : null;
    if (literal instanceof Integer position) {
      index = new Expression.Literal(ClassicFunctions.index(position), index.span());
    } else if (!(literal instanceof String)) {
      index = call(ClassicFunctions.INDEX, index.span(), index);
    }
    return new Expression.Subscript(apply(node.base()), index, node.span());
  }

  @Override
  public Expression visit(Expression.Call node) {
    String function = node.function().text();
    Span span = node.span();
    if (SystemColumns.isWindowBound(function) && !windowed) {
      return nullAggregate(span);
    }
    ExpressionRewrite inner =
        dialect.functions().is(function, SqlFunction.Kind.AGGREGATE)
            ? new ExpressionRewrite(dialect, argumentColumns, argumentColumns, windowed)
            : this;
    List<Expression> arguments = inner.apply(node.arguments());
    if (OF_DOUBLES.contains(function) && arguments.size() == 1) {
      return call(function, span, cast(arguments.get(0), SqlType.DOUBLE));
    }
    if (function.equals("SUBSTRING") && dialect.hasLegacySubstring()) {
      arguments = fromLegacyBounds(arguments, span);
    }
    String modern = function.equals("ARRAYCONTAINS") ? "ARRAY_CONTAINS" : function;
    return new Expression.Call(
        new Name(modern, node.function().span()), node.distinct(), arguments, span);
  }

  private static List<Expression> fromLegacyBounds(List<Expression> legacy, Span span) {
    List<Expression> modern = new ArrayList<>(legacy);
    if (legacy.size() > 1) {
      modern.set(1, Syntax.plus(legacy.get(1), new Expression.Literal(1, span)));
    }
    if (legacy.size() > 2) {
      modern.set(
          2, new Expression.Binary(BinaryOperator.SUBTRACT, legacy.get(2), legacy.get(1), span));
    }
    return modern;
  }

  /** WINDOWSTART() was an aggregate, which gave NULL without a window. */
  private static Expression nullAggregate(Span span) {
    Expression.When never =
        new Expression.When(new Expression.Literal(false, span), call("COUNT", span));
    return new Expression.Case(null, List.of(never), null, span);
  }

  @Override
  public Expression visit(Expression.Dereference node) {
    return new Expression.Dereference(apply(node.struct()), node.field(), node.span());
  }

  @Override
  public Expression visit(Expression.Unary node) {
    return new Expression.Unary(node.operator(), apply(node.operand()), node.span());
  }

  @Override
  public Expression visit(Expression.Binary node) {
    return new Expression.Binary(
        node.operator(), node.left().accept(this), node.right().accept(this), node.span());
  }

  @Override
  public Expression visit(Expression.Between node) {
    return new Expression.Between(
        apply(node.value()), apply(node.low()), apply(node.high()), node.span());
  }

  @Override
  public Expression visit(Expression.In node) {
    return new Expression.In(apply(node.value()), apply(node.candidates()), node.span());
  }

  @Override
  public Expression visit(Expression.Like node) {
    return new Expression.Like(
        apply(node.value()), apply(node.pattern()), node.escape(), node.span());
  }

  @Override
  public Expression visit(Expression.Case node) {
    List<Expression.When> branches =
        node.branches().stream()
            .map(when -> new Expression.When(apply(when.condition()), apply(when.result())))
            .toList();
    return new Expression.Case(
        applyIfAny(node.operand()), branches, applyIfAny(node.otherwise()), node.span());
  }

  @Override
  public Expression visit(Expression.Cast node) {
    boolean exact =
        node.value() instanceof Expression.Literal
            && node.type() instanceof TypeName.Builtin type
            && type.type() instanceof SqlType.DecimalType;
    return exact ? node : new Expression.Cast(apply(node.value()), node.type(), node.span());
  }

  @Override
  public Expression visit(Expression.Lambda node) {
    return new Expression.Lambda(node.parameters(), apply(node.body()), node.span());
  }

  @Override
  public Expression visit(Expression.IntervalUnit node) {
    return node;
  }

  @Override
  public Expression visit(Expression.RoundTime node) {
    return new Expression.RoundTime(node.up(), apply(node.time()), node.unit(), node.span());
  }

  @Override
  public Expression visit(Expression.NewArray node) {
    return new Expression.NewArray(apply(node.elements()), node.span());
  }

  @Override
  public Expression visit(Expression.NewMap node) {
    return new Expression.NewMap(
        node.entries().stream()
            .map(entry -> new Expression.MapEntry(apply(entry.key()), apply(entry.value())))
            .toList(),
        node.span());
  }

  @Override
  public Expression visit(Expression.NewStruct node) {
    return new Expression.NewStruct(
        node.fields().stream()
            .map(field -> new Expression.FieldValue(field.name(), apply(field.value())))
            .toList(),
        node.span());
  }
}
