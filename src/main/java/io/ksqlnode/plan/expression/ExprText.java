package io.ksqlnode.plan.expression;

import io.ksqlnode.plan.expression.Expr.Call;
import io.ksqlnode.plan.expression.Expr.Column;
import io.ksqlnode.plan.expression.Expr.Lambda;
import io.ksqlnode.plan.expression.Expr.Literal;
import io.ksqlnode.plan.expression.Expr.Operation;
import io.ksqlnode.plan.expression.Expr.StructField;
import io.ksqlnode.plan.expression.Expr.Variable;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Identifiers;
import io.ksqlnode.type.SqlType.StructType;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;

/**
 * An expression as canonical text, close to SQL. Deployment records hold it, so a change here makes
 * deployed queries look changed.
 */
public final class ExprText {

  private final IntFunction<String> columnName;

  private ExprText(IntFunction<String> columnName) {
    this.columnName = columnName;
  }

  /** Names columns as the input does. */
  public static String of(Expr expression, List<Field> input) {
    return of(expression, index -> Identifiers.written(input.get(index).name()));
  }

  /** Writes for each column the text that the function gives for its position. */
  public static String of(Expr expression, IntFunction<String> columnName) {
    return new ExprText(columnName).text(expression);
  }

  private String text(Expr expression) {
    if (expression instanceof Operation operation) {
      return operation(operation);
    }
    if (expression instanceof Column column) {
      return columnName.apply(column.index());
    }
    if (expression instanceof Literal literal) {
      return literal(literal);
    }
    if (expression instanceof StructField field) {
      List<Field> fields = ((StructType) field.struct().type()).fields();
      return operand(field.struct()) + "->" + Identifiers.written(fields.get(field.index()).name());
    }
    if (expression instanceof Call call) {
      return call.function().name() + "(" + list(call.arguments()) + ")";
    }
    if (expression instanceof Lambda lambda) {
      return "(" + list(lambda.parameters()) + ") => " + text(lambda.body());
    }
    return "x" + ((Variable) expression).index();
  }

  private static String literal(Literal literal) {
    Object value = literal.value();
    if (value == null) {
      return "NULL";
    }
    return switch (literal.type().kind()) {
      case BOOLEAN -> (Boolean) value ? "TRUE" : "FALSE";
      case DECIMAL -> ((BigDecimal) value).toPlainString();
      case STRING -> "'" + value.toString().replace("'", "''") + "'";
      case BYTES -> "BYTES '" + value + "'";
      case DATE -> "DATE '" + LocalDate.ofEpochDay((Integer) value) + "'";
      case TIME ->
          "TIME '" + LocalTime.ofNanoOfDay(TimeUnit.MILLISECONDS.toNanos((Integer) value)) + "'";
      case TIMESTAMP -> "TIMESTAMP '" + Instant.ofEpochMilli((Long) value) + "'";
      default -> value.toString();
    };
  }

  private String operation(Operation operation) {
    List<Expr> operands = operation.operands();
    String symbol = operation.operator().symbol();
    return switch (operation.operator()) {
      case ADD, SUBTRACT, MULTIPLY, DIVIDE, MODULO -> arithmetic(operation.chain());
      case NEGATE -> symbol + "(" + text(operands.get(0)) + ")";
      case NOT -> symbol + " " + operand(operands.get(0));
      case IS_NULL -> operand(operands.get(0)) + " " + symbol;
      case BETWEEN -> operand(operands.get(0)) + " BETWEEN " + infix(operands.subList(1, 3), "AND");
      case IN ->
          operand(operands.get(0)) + " IN (" + list(operands.subList(1, operands.size())) + ")";
      case LIKE ->
          infix(operands.subList(0, 2), symbol)
              + (operands.size() > 2 ? " ESCAPE " + text(operands.get(2)) : "");
      case CASE -> "CASE " + branches(operands);
      case MATCH ->
          "CASE " + text(operands.get(0)) + " " + branches(operands.subList(1, operands.size()));
      case COALESCE -> symbol + "(" + list(operands) + ")";
      case CAST -> "CAST(" + text(operands.get(0)) + " AS " + operation.type() + ")";
      case SUBSCRIPT -> operand(operands.get(0)) + "[" + text(operands.get(1)) + "]";
      case ARRAY -> "ARRAY[" + list(operands) + "]";
      case MAP -> entries(operands);
      case STRUCT -> fields(((StructType) operation.type()).fields(), operands);
      case FLOOR_TO, CEIL_TO ->
          symbol + "(" + text(operands.get(0)) + " TO " + ((Literal) operands.get(1)).value() + ")";
      default -> infix(operands, symbol);
    };
  }

  private String arithmetic(List<Operation> chain) {
    StringJoiner steps = new StringJoiner(") ");
    for (Operation link : chain) {
      steps.add(link.operator().symbol() + " " + operand(link.operands().get(1)));
    }
    return "(".repeat(chain.size() - 1) + operand(chain.get(0).operands().get(0)) + " " + steps;
  }

  private String operand(Expr expression) {
    boolean bare =
        !(expression instanceof Operation operation)
            || switch (operation.operator()) {
              case CASE, MATCH, COALESCE, CAST, SUBSCRIPT, ARRAY, MAP, STRUCT, FLOOR_TO, CEIL_TO ->
                  true;
              default -> false;
            };
    return bare ? text(expression) : "(" + text(expression) + ")";
  }

  private String infix(List<Expr> operands, String symbol) {
    List<String> texts = new ArrayList<>();
    for (Expr operand : operands) {
      texts.add(operand(operand));
    }
    return String.join(" " + symbol + " ", texts);
  }

  private String list(List<? extends Expr> expressions) {
    StringJoiner texts = new StringJoiner(", ");
    for (Expr expression : expressions) {
      texts.add(text(expression));
    }
    return texts.toString();
  }

  private String branches(List<Expr> operands) {
    StringJoiner texts = new StringJoiner(" ", "", " END");
    int last = operands.size() - 1;
    for (int i = 0; i < last; i += 2) {
      texts.add("WHEN " + text(operands.get(i)) + " THEN " + text(operands.get(i + 1)));
    }
    return texts.add("ELSE " + text(operands.get(last))).toString();
  }

  private String entries(List<Expr> operands) {
    StringJoiner texts = new StringJoiner(", ", "MAP(", ")");
    for (int i = 0; i < operands.size(); i += 2) {
      texts.add(text(operands.get(i)) + " := " + text(operands.get(i + 1)));
    }
    return texts.toString();
  }

  private String fields(List<Field> fields, List<Expr> values) {
    StringJoiner texts = new StringJoiner(", ", "STRUCT(", ")");
    for (int i = 0; i < fields.size(); i++) {
      texts.add(Identifiers.written(fields.get(i).name()) + " := " + text(values.get(i)));
    }
    return texts.toString();
  }
}
