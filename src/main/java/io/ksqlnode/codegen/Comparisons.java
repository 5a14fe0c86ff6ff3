package io.ksqlnode.codegen;

import io.ksqlnode.function.operator.Candidates;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.expression.Operator;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Writes the tests that are never NULL. Their operands all have one type. */
record Comparisons(Emitter emitter) {
  Code compare(Operator operator, List<Code> sides) {
    return falseIfNull(sides, holds(operator, sides.get(0), sides.get(1)));
  }

  Code between(List<Code> operands) {
    Code value = operands.get(0);
    String notBelow = holds(Operator.GREATER_OR_EQUAL, value, operands.get(1));
    String notAbove = holds(Operator.LESS_OR_EQUAL, value, operands.get(2));
    return falseIfNull(operands, notBelow + " && " + notAbove);
  }

  Code distinct(List<Code> sides) {
    Code left = sides.get(0);
    Code right = sides.get(1);
    String differ =
        left.form().type() == double.class
            ? "Ordering.compare(" + left.value() + ", " + right.value() + ") != 0"
            : holds(Operator.NOT_EQUAL, left, right);
    return test(sides, left.isNull() + " != " + right.isNull(), differ);
  }

  Code isNull(Code operand) {
    return test(List.of(operand), "true", "false");
  }

  /** Looks among the constants at once, and then at the other candidates in turn. */
  Code in(List<Expr> operands) {
    Code value = emitter.emit(operands.get(0));
    Slot held = emitter.source().field(value.form());
    List<Object> constants = new ArrayList<>();
    List<Code> tests = new ArrayList<>();
    for (Expr candidate : operands.subList(1, operands.size())) {
      if (!(candidate instanceof Expr.Literal literal)) {
        tests.add(compare(Operator.EQUAL, List.of(held.read(), emitter.emit(candidate))));
      } else if (literal.value() != null) {
        constants.add(literal.value());
      }
    }
    if (tests.isEmpty()) {
      return among(value, constants);
    }
    tests.add(0, among(held.read(), constants));
    return new Branches(emitter.source()).or(tests).after(held.set(value));
  }

  /** Takes the operands of {@link Operator#MATCH}. */
  Code match(List<Code> operands) {
    Slot held = emitter.source().field(operands.get(0).form());
    List<Code> branches = new ArrayList<>(operands.subList(1, operands.size()));
    for (int i = 0; i < branches.size() - 1; i += 2) {
      branches.set(i, compare(Operator.EQUAL, List.of(held.read(), branches.get(i))));
    }
    return new Branches(emitter.source()).firstTrue(branches).after(held.set(operands.get(0)));
  }

  private Code among(Code value, List<Object> constants) {
    String candidates = emitter.source().constant(Candidates.class, new Candidates(constants));
    String lookUp =
        switch (value.form().name()) {
          case "int", "long" -> "containsLong(" + value.value() + ")";
          case "double" -> "containsDouble(" + value.value() + ")";
          default -> "containsObject(" + value.form().box(value.value()) + ")";
        };
    return falseIfNull(List.of(value), candidates + "." + lookUp);
  }

  private Code falseIfNull(List<Code> operands, String otherwise) {
    return test(operands, "false", otherwise);
  }

  private Code test(List<Code> operands, String ifNull, String otherwise) {
    String result = emitter.source().newName();
    String statements =
        Code.statementsOf(operands)
            + ("boolean " + result + " = " + ifNull + ";")
            + Code.unlessNull(operands, result + " = " + otherwise + ";");
    return new Code(statements, Code.NEVER, result, Form.BOOLEAN);
  }

  private static String holds(Operator operator, Code left, Code right) {
    String symbol =
        switch (operator) {
          case EQUAL -> "==";
          case NOT_EQUAL -> "!=";
          default -> operator.symbol();
        };
    if (left.form().isPrimitive()) {
      return left.value() + " " + symbol + " " + right.value();
    }
    boolean equality = operator == Operator.EQUAL || operator == Operator.NOT_EQUAL;
    if (equality && left.form().type() != BigDecimal.class) {
      return (operator == Operator.EQUAL ? "" : "!")
          + left.value()
          + ".equals("
          + right.value()
          + ")";
    }
    return left.value() + ".compareTo(" + right.value() + ") " + symbol + " 0";
  }
}
