package io.ksqlnode.sql.parser;

import static io.ksqlnode.sql.parser.Lexeme.span;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.BinaryOperator;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.sql.tree.Expression.Binary;
import io.ksqlnode.sql.tree.Expression.Unary;
import io.ksqlnode.sql.tree.UnaryOperator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Builds the operators of an expression, and leaves their operands to {@link PrimaryBuilder}. */
final class ExpressionBuilder extends SqlBaseVisitor<Expression> {
  /**
   * Every operator between two values, but AND and OR, makes the tree a level deeper for whatever
   * walks it.
   */
  static final int MAX_CHAINED = 1000;

  private final PrimaryBuilder primaries = new PrimaryBuilder(this);
  private int chained;
  private int stacked;

  Expression build(ParserRuleContext expression) {
    return expression.accept(this);
  }

  @Nullable Expression optional(@Nullable ParserRuleContext expression) {
    return expression == null ? null : build(expression);
  }

  List<Expression> all(List<? extends ParserRuleContext> expressions) {
    List<Expression> built = new ArrayList<>(expressions.size());
    for (ParserRuleContext expression : expressions) {
      built.add(build(expression));
    }
    return List.copyOf(built);
  }

  @Override
  public Expression visitExpression(SqlParser.ExpressionContext expression) {
    return logical(BinaryOperator.OR, all(expression.conjunction()));
  }

  @Override
  public Expression visitConjunction(SqlParser.ConjunctionContext conjunction) {
    return logical(BinaryOperator.AND, all(conjunction.negation()));
  }

  /** Parentheses around part of a chain mean nothing, so they do not shape the tree. */
  private static Expression logical(BinaryOperator operator, List<Expression> operands) {
    if (operands.size() == 1) {
      return operands.get(0);
    }
    List<Expression> flat = new ArrayList<>();
    operands.forEach(operand -> flatten(operator, operand, flat));
    return balanced(operator, flat);
  }

  private static void flatten(BinaryOperator operator, Expression operand, List<Expression> flat) {
    if (operand instanceof Binary binary && binary.operator() == operator) {
      flatten(operator, binary.left(), flat);
      flatten(operator, binary.right(), flat);
    } else {
      flat.add(operand);
    }
  }

  private static Expression balanced(BinaryOperator operator, List<Expression> operands) {
    if (operands.size() == 1) {
      return operands.get(0);
    }
    int middle = (operands.size() + 1) / 2;
    Expression left = balanced(operator, operands.subList(0, middle));
    Expression right = balanced(operator, operands.subList(middle, operands.size()));
    return new Binary(operator, left, right, left.span().to(right.span()));
  }

  @Override
  public Expression visitNegation(SqlParser.NegationContext negation) {
    List<TerminalNode> nots = negation.NOT();
    stack(nots.size(), negation);
    Expression result = build(negation.value());
    SqlParser.PredicateContext predicate = negation.predicate();
    if (predicate != null) {
      Span span = span(negation.value()).to(span(predicate));
      result = predicate(result, predicate, span);
      if (predicate.getToken(SqlLexer.NOT, 0) != null) {
        result = new Unary(UnaryOperator.NOT, result, span);
      }
    }
    for (int i = nots.size() - 1; i >= 0; i--) {
      result =
          new Unary(UnaryOperator.NOT, result, span(nots.get(i).getSymbol()).to(span(negation)));
    }
    stacked -= nots.size();
    return result;
  }

  private Expression predicate(Expression value, SqlParser.PredicateContext predicate, Span span) {
    if (predicate instanceof SqlParser.ComparisonContext comparison) {
      return new Binary(operator(comparison.operator), value, build(comparison.value()), span);
    } else if (predicate instanceof SqlParser.BetweenContext between) {
      return new Expression.Between(value, build(between.value(0)), build(between.value(1)), span);
    } else if (predicate instanceof SqlParser.InContext in) {
      return new Expression.In(value, all(in.expression()), span);
    } else if (predicate instanceof SqlParser.LikeContext like) {
      return new Expression.Like(value, build(like.value()), escape(like.STRING()), span);
    } else if (predicate instanceof SqlParser.IsDistinctContext distinct) {
      return new Binary(BinaryOperator.IS_DISTINCT_FROM, value, build(distinct.value()), span);
    }
    return new Unary(UnaryOperator.IS_NULL, value, span);
  }

  private static @Nullable Character escape(@Nullable TerminalNode string) {
    if (string == null) {
      return null;
    }
    String escape = Lexeme.unquoted(string.getSymbol());
    if (escape.length() != 1) {
      throw SyntaxErrors.at(span(string.getSymbol()), "ESCAPE takes one character").exception();
    }
    return escape.charAt(0);
  }

  @Override
  public Expression visitValue(SqlParser.ValueContext value) {
    return chain(value, value.sum(), value.operators);
  }

  @Override
  public Expression visitSum(SqlParser.SumContext sum) {
    return chain(sum, sum.product(), sum.operators);
  }

  @Override
  public Expression visitProduct(SqlParser.ProductContext product) {
    return chain(product, product.operand(), product.operators);
  }

  private Expression chain(
      ParserRuleContext whole, List<? extends ParserRuleContext> operands, List<Token> operators) {
    descend(operators.size(), whole);
    Expression result = build(operands.get(0));
    for (int i = 0; i < operators.size(); i++) {
      ParserRuleContext right = operands.get(i + 1);
      Span span = span(whole.getStart()).to(span(right));
      result = new Binary(operator(operators.get(i)), result, build(right), span);
    }
    chained -= operators.size();
    return result;
  }

  private static BinaryOperator operator(Token symbol) {
    return Arrays.stream(BinaryOperator.values())
        .filter(operator -> operator.symbol().equals(symbol.getText().replace("!=", "<>")))
        .findFirst()
        .orElseThrow();
  }

  @Override
  public Expression visitOperand(SqlParser.OperandContext operand) {
    return operand(operand, operand.suffix());
  }

  /** An operand with only the given suffixes, since a SELECT list takes a last {@code ->*}. */
  Expression operand(SqlParser.OperandContext operand, List<SqlParser.SuffixContext> suffixes) {
    int signs = operand.signs.size();
    int levels = signs + suffixes.size();
    stack(levels, operand);
    Expression result;
    Token first = operand.primary().getStart();
    if (signs > 0 && Literals.isNumber(first) && suffixes.isEmpty()) {
      Token sign = operand.signs.get(--signs);
      result = Literals.constant(sign.getText(), first, span(sign).to(span(first)));
    } else {
      result = operand.primary().accept(primaries);
    }
    for (SqlParser.SuffixContext suffix : suffixes) {
      result = suffixed(result, suffix, span(first).to(span(suffix)));
    }
    while (signs > 0) {
      Token sign = operand.signs.get(--signs);
      UnaryOperator operator =
          sign.getText().equals("-") ? UnaryOperator.NEGATE : UnaryOperator.PLUS;
      result = new Unary(operator, result, span(sign).to(span(operand)));
    }
    stacked -= levels;
    return result;
  }

  private Expression suffixed(Expression base, SqlParser.SuffixContext suffix, Span span) {
    if (suffix.expression() != null) {
      return new Expression.Subscript(base, build(suffix.expression()), span);
    }
    if (suffix.name() == null) {
      throw PrimaryBuilder.misplacedStar(span);
    }
    return new Expression.Dereference(base, Literals.name(suffix.name()), span);
  }

  /** Prefixes and suffixes nest as parentheses do, since they are walked by recursion. */
  private void stack(int levels, ParserRuleContext at) {
    stacked += levels;
    if (stacked > NestingLimit.MAX_LEVELS) {
      throw NestingLimit.exceeded(span(at));
    }
  }

  private void descend(int levels, ParserRuleContext at) {
    chained += levels;
    if (chained > MAX_CHAINED) {
      String message = "this chains more than " + MAX_CHAINED + " operators";
      throw Diagnostic.error("too-deep", message, span(at))
          .withHint("put parts of the chain in parentheses")
          .exception();
    }
  }
}
