package io.ksqlnode.plan.expression;

import io.ksqlnode.plan.expression.Expr.Operation;
import io.ksqlnode.sql.tree.BinaryOperator;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.type.SqlType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Types the operators that stand between two operands. A run of them is typed as a whole. */
record BinaryTyping(SyntaxTyping typing) {
  private static final Map<BinaryOperator, Operator> ARITHMETIC =
      Map.of(
          BinaryOperator.ADD, Operator.ADD,
          BinaryOperator.SUBTRACT, Operator.SUBTRACT,
          BinaryOperator.MULTIPLY, Operator.MULTIPLY,
          BinaryOperator.DIVIDE, Operator.DIVIDE,
          BinaryOperator.MODULO, Operator.MODULO);

  Expr type(Expression.Binary node) {
    return switch (node.operator()) {
      case AND -> logical(Operator.AND, node);
      case OR -> logical(Operator.OR, node);
      case EQUAL -> comparison(Operator.EQUAL, node);
      case NOT_EQUAL -> comparison(Operator.NOT_EQUAL, node);
      case LESS -> comparison(Operator.LESS, node);
      case LESS_OR_EQUAL -> comparison(Operator.LESS_OR_EQUAL, node);
      case GREATER -> comparison(Operator.GREATER, node);
      case GREATER_OR_EQUAL -> comparison(Operator.GREATER_OR_EQUAL, node);
      case IS_DISTINCT_FROM -> comparison(Operator.DISTINCT, node);
      case CONCAT -> concat(node);
      case ADD, SUBTRACT, MULTIPLY, DIVIDE, MODULO -> arithmetic(node);
    };
  }

  private Expr logical(Operator operator, Expression.Binary node) {
    List<Expr> operands = new ArrayList<>();
    for (Typed side : typing.typeAll(List.of(node.left(), node.right()))) {
      Expr operand = side.as(SqlType.BOOLEAN, "each side of " + operator.symbol());
      boolean same = operand instanceof Operation inner && inner.operator() == operator;
      operands.addAll(same ? operand.children() : List.of(operand));
    }
    return new Operation(operator, operands, SqlType.BOOLEAN);
  }

  private Expr comparison(Operator operator, Expression.Binary node) {
    List<Typed> sides = typing.typeAll(List.of(node.left(), node.right()));
    return ComparisonTyping.compare(operator, sides, node.span());
  }

  private Expr arithmetic(Expression.Binary node) {
    List<Expression.Binary> links = chain(node, ARITHMETIC.keySet());
    List<Typed> operands = typing.typeAll(operands(links));
    Typed result = operands.get(0);
    for (int i = 0; i < links.size(); i++) {
      Expression.Binary link = links.get(i);
      Operator operator = Objects.requireNonNull(ARITHMETIC.get(link.operator()));
      Expr step = ArithmeticTyping.binary(operator, result, operands.get(i + 1), link.span());
      result = new Typed(step, link);
    }
    return result.expr();
  }

  /** A chain of {@code ||} is one call of CONCAT. */
  private Expr concat(Expression.Binary node) {
    List<Expression> parts = operands(chain(node, Set.of(BinaryOperator.CONCAT)));
    Name function = new Name("CONCAT", node.span());
    return typing.calls().scalar(new Expression.Call(function, false, parts, node.span()), typing);
  }

  /** The operators of a chain in the order written. It may be too deep to walk by recursion. */
  private static List<Expression.Binary> chain(Expression last, Set<BinaryOperator> operators) {
    List<Expression.Binary> links = new ArrayList<>();
    Expression rest = last;
    while (rest instanceof Expression.Binary link && operators.contains(link.operator())) {
      links.add(link);
      rest = link.left();
    }
    Collections.reverse(links);
    return links;
  }

  private static List<Expression> operands(List<Expression.Binary> chain) {
    List<Expression> operands = new ArrayList<>(List.of(chain.get(0).left()));
    chain.forEach(link -> operands.add(link.right()));
    return operands;
  }
}
