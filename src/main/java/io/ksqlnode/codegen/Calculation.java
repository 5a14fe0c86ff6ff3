package io.ksqlnode.codegen;

import io.ksqlnode.plan.expression.Expr.Operation;
import io.ksqlnode.plan.expression.Operator;
import io.ksqlnode.type.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Writes arithmetic: Java's own for DOUBLE, and calls of {@code Arithmetic} for exact numbers. */
record Calculation(Emitter emitter) {
  Code code(Operation last) {
    List<Operation> chain = last.chain();
    Code result = emitter.emit(chain.get(0).operands().get(0));
    for (Operation link : chain) {
      List<Code> operands =
          link.operator() == Operator.NEGATE
              ? List.of(result)
              : List.of(result, emitter.emit(link.operands().get(1)));
      result = emitter.source().bounded(step(link, operands));
    }
    return result;
  }

  private Code step(Operation operation, List<Code> operands) {
    Slot result = emitter.source().local(Form.of(operation.type()));
    String symbol = operation.operator().symbol();
    String assignment =
        operation.type().kind() == SqlType.Kind.DOUBLE
            ? result.set(floating(symbol, operands))
            : emitter.attempt(symbol, result.set(exact(operation, operands)));
    if (emitter.strict() && operands.stream().anyMatch(Code::isNullable)) {
      String check = "if (" + Code.anyNull(operands) + ") throw Failures.nullInLambda();";
      return result.filledBy(assignment).after(Code.statementsOf(operands) + check);
    }
    return emitter.unlessNull(operands, result, assignment);
  }

  private static String floating(String symbol, List<Code> operands) {
    String first = operands.get(0).value();
    return operands.size() == 1 ? symbol + first : first + symbol + operands.get(1).value();
  }

  private static String exact(Operation operation, List<Code> operands) {
    List<String> arguments = new ArrayList<>(operands.stream().map(Code::value).toList());
    if (operation.type() instanceof SqlType.DecimalType decimal) {
      arguments.add(String.valueOf(decimal.scale()));
    }
    String method = operation.operator().name().toLowerCase(Locale.ROOT);
    return "Arithmetic." + method + "(" + String.join(", ", arguments) + ")";
  }
}
