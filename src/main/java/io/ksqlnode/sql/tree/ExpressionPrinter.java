package io.ksqlnode.sql.tree;

import static io.ksqlnode.sql.tree.Printer.list;
import static io.ksqlnode.sql.tree.Printer.name;
import static io.ksqlnode.sql.tree.Printer.optional;
import static io.ksqlnode.sql.tree.Printer.when;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;

/** Prints an expression with only the parentheses that it needs. */
final class ExpressionPrinter implements Expression.Visitor<String> {
  /** How tightly an expression binds, loosest first. */
  enum Level {
    OR,
    AND,
    NOT,
    PREDICATE,
    CONCAT,
    SUM,
    PRODUCT,
    SIGN,
    PRIMARY
  }

  /** The expression, in parentheses if it binds more loosely than its place requires. */
  static String at(Level required, Expression expression) {
    String text = expression.accept(new ExpressionPrinter());
    return level(expression).compareTo(required) < 0 ? "(" + text + ")" : text;
  }

  private static Level level(Expression expression) {
    if (expression instanceof Expression.Binary binary) {
      return switch (binary.operator()) {
        case OR -> Level.OR;
        case AND -> Level.AND;
        case CONCAT -> Level.CONCAT;
        case ADD, SUBTRACT -> Level.SUM;
        case MULTIPLY, DIVIDE, MODULO -> Level.PRODUCT;
        default -> Level.PREDICATE;
      };
    } else if (expression instanceof Expression.Unary unary) {
      return switch (unary.operator()) {
        case NOT -> Level.NOT;
        case IS_NULL -> Level.PREDICATE;
        case NEGATE, PLUS -> Level.SIGN;
      };
    } else if (expression instanceof Expression.Between
        || expression instanceof Expression.In
        || expression instanceof Expression.Like) {
      return Level.PREDICATE;
    }
    return isNumber(expression) ? Level.SIGN : Level.PRIMARY;
  }

  private static boolean isNumber(Expression expression) {
    return expression instanceof Expression.Literal literal && literal.value() instanceof Number;
  }

  private static String value(Expression expression) {
    return at(Level.CONCAT, expression);
  }

  private String print(Expression expression) {
    return expression.accept(this);
  }

  @Override
  public String visit(Expression.Literal node) {
    Object value = node.value();
    if (value == null) {
      return "NULL";
    } else if (value instanceof String text) {
      return Printer.string(text);
    } else if (value instanceof Boolean truth) {
      return truth ? "TRUE" : "FALSE";
    } else if (value instanceof BigDecimal decimal) {
      return decimal.toPlainString() + when(decimal.scale() <= 0, ".");
    }
    return value + when(value instanceof Double && !value.toString().contains("E"), "E0");
  }

  @Override
  public String visit(Expression.Column node) {
    return optional("", node.source(), source -> name(source) + ".") + name(node.name());
  }

  @Override
  public String visit(Expression.Dereference node) {
    return at(Level.PRIMARY, node.struct()) + "->" + name(node.field());
  }

  @Override
  public String visit(Expression.Subscript node) {
    return at(Level.PRIMARY, node.base()) + "[" + print(node.index()) + "]";
  }

  @Override
  public String visit(Expression.Unary node) {
    return switch (node.operator()) {
      case NOT -> "NOT " + at(Level.NOT, node.operand());
      case IS_NULL -> value(node.operand()) + " IS NULL";
      case NEGATE -> signed("-", node.operand());
      case PLUS -> signed("+", node.operand());
    };
  }

  /** A sign must not become part of a number, nor two of them a comment. */
  private static String signed(String sign, Expression operand) {
    String text = at(isNumber(operand) ? Level.PRIMARY : Level.SIGN, operand);
    return sign + when(text.startsWith("-"), " ") + text;
  }

  @Override
  public String visit(Expression.Binary node) {
    Level level = level(node);
    Level right =
        switch (level) {
          case PREDICATE -> Level.CONCAT;
          case CONCAT -> Level.SUM;
          case SUM -> Level.PRODUCT;
          case PRODUCT -> Level.SIGN;
          default -> level;
        };
    Level left = level == Level.PREDICATE ? right : level;
    return at(left, node.left()) + " " + node.operator().symbol() + " " + at(right, node.right());
  }

  @Override
  public String visit(Expression.Between node) {
    return value(node.value()) + " BETWEEN " + value(node.low()) + " AND " + value(node.high());
  }

  @Override
  public String visit(Expression.In node) {
    return value(node.value()) + " IN (" + list(node.candidates(), this::print) + ")";
  }

  @Override
  public String visit(Expression.Like node) {
    return value(node.value())
        + " LIKE "
        + value(node.pattern())
        + optional(" ESCAPE ", node.escape(), escape -> Printer.string(escape.toString()));
  }

  @Override
  public String visit(Expression.Case node) {
    return "CASE"
        + optional(" ", node.operand(), this::print)
        + node.branches().stream()
            .map(when -> " WHEN " + print(when.condition()) + " THEN " + print(when.result()))
            .collect(joining())
        + optional(" ELSE ", node.otherwise(), this::print)
        + " END";
  }

  @Override
  public String visit(Expression.Cast node) {
    return "CAST(" + print(node.value()) + " AS " + Printer.print(node.type()) + ")";
  }

  /** A function's name is quoted only if it was, since then it may be a reserved word. */
  @Override
  public String visit(Expression.Call node) {
    Name function = node.function();
    boolean plain =
        function.text().matches("[A-Z_]\\w*") && !function.span().text().matches("[`\"].*");
    boolean countsRows = function.text().equals("COUNT") && node.arguments().isEmpty();
    return (plain ? function.text() : name(function))
        + "("
        + when(node.distinct(), "DISTINCT ")
        + (countsRows ? "*" : list(node.arguments(), this::print))
        + ")";
  }

  @Override
  public String visit(Expression.Lambda node) {
    return "(" + list(node.parameters(), Printer::name) + ") => " + print(node.body());
  }

  @Override
  public String visit(Expression.IntervalUnit node) {
    return node.unit().name();
  }

  @Override
  public String visit(Expression.RoundTime node) {
    return (node.up() ? "CEIL(" : "FLOOR(") + print(node.time()) + " TO " + node.unit() + ")";
  }

  @Override
  public String visit(Expression.NewArray node) {
    return "ARRAY[" + list(node.elements(), this::print) + "]";
  }

  @Override
  public String visit(Expression.NewMap node) {
    return "MAP("
        + list(node.entries(), entry -> print(entry.key()) + " := " + print(entry.value()))
        + ")";
  }

  @Override
  public String visit(Expression.NewStruct node) {
    return "STRUCT("
        + list(node.fields(), field -> name(field.name()) + " := " + print(field.value()))
        + ")";
  }
}
