package io.ksqlnode.plan.expression;

import io.ksqlnode.function.operator.LikePattern;
import io.ksqlnode.plan.expression.Expr.Literal;
import io.ksqlnode.plan.expression.Expr.Operation;
import io.ksqlnode.plan.expression.Expr.Variable;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.type.Coercions;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.Kind;
import io.ksqlnode.type.Text;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Types each kind of syntax: first its parts, then the whole by the rule for its kind.
 *
 * @param variables the parameters of the enclosing lambdas
 * @param variableCount how many they have, hidden ones included
 */
record SyntaxTyping(
    CallTyping calls, Scope scope, Map<String, Variable> variables, int variableCount)
    implements Expression.Visitor<Expr> {

  Typed type(Expression syntax) {
    return new Typed(syntax.accept(this), syntax);
  }

  Expr.Lambda lambda(Expression.Lambda syntax, List<SqlType> types) {
    CollectionTyping.checkDistinct(syntax.parameters());
    Map<String, Variable> visible = new HashMap<>(variables);
    List<Variable> parameters = new ArrayList<>();
    for (int i = 0; i < types.size(); i++) {
      parameters.add(new Variable(variableCount + i, types.get(i)));
      Name name = syntax.parameters().get(i);
      if (visible.put(name.text(), parameters.get(i)) != null) {
        throw Diagnostic.error("duplicate-name", "an outer lambda also has " + name, name.span())
            .withHint("rename one of them")
            .exception();
      }
    }
    SyntaxTyping inner = new SyntaxTyping(calls, scope, visible, variableCount + types.size());
    return new Expr.Lambda(parameters, syntax.body().accept(inner));
  }

  @Override
  public Expr visit(Expression.Literal node) {
    Object value = node.value();
    if (value == null) {
      return new Literal(null, SqlType.NULL);
    }
    if (value instanceof String text) {
      return text(text);
    }
    if (value instanceof BigDecimal decimal) {
      return new Literal(decimal.setScale(Math.max(0, decimal.scale())), Coercions.typeOf(decimal));
    }
    if (value instanceof Boolean) {
      return new Literal(value, SqlType.BOOLEAN);
    }
    if (value instanceof Double) {
      return new Literal(value, SqlType.DOUBLE);
    }
    return new Literal(value, value instanceof Long ? SqlType.BIGINT : SqlType.INTEGER);
  }

  @Override
  public Expr visit(Expression.Column node) {
    Variable variable = node.source() == null ? variables.get(node.name().text()) : null;
    return variable == null ? scope.column(node) : variable;
  }

  @Override
  public Expr visit(Expression.Dereference node) {
    return CollectionTyping.field(type(node.struct()), node.field());
  }

  @Override
  public Expr visit(Expression.Subscript node) {
    List<Typed> parts = typeAll(List.of(node.base(), node.index()));
    return CollectionTyping.subscript(parts.get(0), parts.get(1));
  }

  @Override
  public Expr visit(Expression.Unary node) {
    Typed operand = type(node.operand());
    return switch (node.operator()) {
      case NOT -> condition(Operator.NOT, List.of(operand.as(SqlType.BOOLEAN, "what NOT negates")));
      case IS_NULL -> condition(Operator.IS_NULL, List.of(operand.expr()));
      case PLUS -> ArithmeticTyping.number(operand);
      case NEGATE ->
          new Operation(Operator.NEGATE, List.of(ArithmeticTyping.number(operand)), operand.type());
    };
  }

  @Override
  public Expr visit(Expression.Binary node) {
    return new BinaryTyping(this).type(node);
  }

  @Override
  public Expr visit(Expression.Between node) {
    List<Typed> operands = typeAll(List.of(node.value(), node.low(), node.high()));
    return ComparisonTyping.compare(Operator.BETWEEN, operands, node.span());
  }

  @Override
  public Expr visit(Expression.In node) {
    List<Expression> members = new ArrayList<>(List.of(node.value()));
    members.addAll(node.candidates());
    return condition(Operator.IN, CommonType.unify(typeAll(members), "a value and its IN list"));
  }

  @Override
  public Expr visit(Expression.Like node) {
    List<Expr> operands = new ArrayList<>();
    for (Typed operand : typeAll(List.of(node.value(), node.pattern()))) {
      operands.add(operand.as(SqlType.STRING, "each side of LIKE"));
    }
    if (operands.get(1) instanceof Literal literal
        && literal.value() instanceof Text pattern
        && pattern.length() > LikePattern.MAX_BYTES) {
      throw Diagnostic.error("invalid-literal", LikePattern.TOO_LONG, node.pattern().span())
          .exception();
    }
    if (node.escape() != null) {
      operands.add(text(node.escape().toString()));
    }
    return condition(Operator.LIKE, operands);
  }

  @Override
  public Expr visit(Expression.Case node) {
    List<Expression> parts = new ArrayList<>();
    if (node.operand() != null) {
      parts.add(node.operand());
    }
    node.branches().forEach(branch -> parts.add(branch.condition()));
    int firstResult = parts.size();
    node.branches().forEach(branch -> parts.add(branch.result()));
    if (node.otherwise() != null) {
      parts.add(node.otherwise());
    }
    List<Typed> typed = typeAll(parts);
    List<Typed> tests = typed.subList(0, firstResult);
    List<Typed> results = typed.subList(firstResult, typed.size());
    return node.operand() == null
        ? CaseTyping.searched(tests, results, node.span())
        : CaseTyping.simple(tests, results, node.span());
  }

  @Override
  public Expr visit(Expression.Cast node) {
    SqlType type = scope.type(node.type());
    return Conversions.written(type(node.value()).expr(), type, node.span());
  }

  @Override
  public Expr visit(Expression.Call node) {
    Expr answered = scope.call(node);
    return answered == null ? calls.scalar(node, this) : answered;
  }

  @Override
  public Expr visit(Expression.Lambda node) {
    throw Typed.mismatch(node.span(), "a lambda can only be a function's argument", null);
  }

  @Override
  public Expr visit(Expression.IntervalUnit node) {
    throw Typed.mismatch(node.span(), "a unit can only be a function's argument", null);
  }

  @Override
  public Expr visit(Expression.RoundTime node) {
    Typed time = type(node.time());
    if (time.kind() != Kind.TIMESTAMP && time.kind() != Kind.BIGINT) {
      throw time.mismatch(
          "rounding to a unit needs a TIMESTAMP or BIGINT, but this is " + time.type(), null);
    }
    Operator operator = node.up() ? Operator.CEIL_TO : Operator.FLOOR_TO;
    return new Operation(operator, List.of(time.expr(), text(node.unit().name())), time.type());
  }

  @Override
  public Expr visit(Expression.NewArray node) {
    return CollectionTyping.array(typeAll(node.elements()), node.span());
  }

  @Override
  public Expr visit(Expression.NewMap node) {
    List<Expression> parts = new ArrayList<>();
    node.entries().forEach(entry -> parts.add(entry.key()));
    node.entries().forEach(entry -> parts.add(entry.value()));
    List<Typed> typed = typeAll(parts);
    int count = node.entries().size();
    return CollectionTyping.map(
        typed.subList(0, count), typed.subList(count, typed.size()), node.span());
  }

  @Override
  public Expr visit(Expression.NewStruct node) {
    return CollectionTyping.struct(
        node.fields().stream().map(Expression.FieldValue::name).toList(),
        typeAll(node.fields().stream().map(Expression.FieldValue::value).toList()));
  }

  /** Reports the mistakes of all. */
  List<Typed> typeAll(List<Expression> parts) {
    return Refusals.each(parts, this::type);
  }

  private static Expr condition(Operator operator, List<Expr> operands) {
    return new Operation(operator, operands, SqlType.BOOLEAN);
  }

  private static Expr text(String text) {
    return new Literal(Text.of(text), SqlType.STRING);
  }
}
