package io.ksqlnode.codegen;

import java.util.List;
import java.util.function.BinaryOperator;

/**
 * Writes the forms that evaluate only the operands that they need. Each is built two operands at a
 * time, so that a long one can be split into methods.
 */
record Branches(ClassSource source) {
  Code and(List<Code> operands) {
    return balanced(operands, (first, second) -> until(false, first, second));
  }

  Code or(List<Code> operands) {
    return balanced(operands, (first, second) -> until(true, first, second));
  }

  Code coalesce(List<Code> operands) {
    return balanced(
        operands,
        (first, second) ->
            first.isNullable()
                ? choose(first.statements(), first.isNull(), second, first.evaluated())
                : first);
  }

  /** Takes pairs of a condition and a result, then the result if no condition is true. */
  Code firstTrue(List<Code> operands) {
    Code rest = operands.get(operands.size() - 1);
    for (int i = operands.size() - 3; i >= 0; i -= 2) {
      Code test = operands.get(i);
      rest = source.bounded(choose(test.statements(), test.isTrue(), operands.get(i + 1), rest));
    }
    return rest;
  }

  private Code balanced(List<Code> operands, BinaryOperator<Code> combine) {
    if (operands.size() == 1) {
      return operands.get(0);
    }
    int half = operands.size() / 2;
    Code first = balanced(operands.subList(0, half), combine);
    Code second = balanced(operands.subList(half, operands.size()), combine);
    return source.bounded(combine.apply(first, second));
  }

  private Code choose(String before, String test, Code then, Code otherwise) {
    Slot result = source.local(then.form());
    String choice =
        "if (%s) {%s} else {%s}".formatted(test, result.set(then), result.set(otherwise));
    return result.filledBy(choice).after(before);
  }

  /** The decisive value if either has it; otherwise NULL if either is; otherwise its opposite. */
  private Code until(boolean decisive, Code first, Code second) {
    Slot result = source.local(Form.BOOLEAN);
    String undecided = result.set(String.valueOf(!decisive), Code.anyNull(List.of(first, second)));
    return result.filledBy(
        result.set(String.valueOf(decisive))
            + unless(decisive, first, unless(decisive, second, undecided)));
  }

  private static String unless(boolean decisive, Code operand, String body) {
    String test =
        (operand.isNullable() ? operand.isNull() + " || " : "")
            + (decisive ? "!" : "")
            + operand.value();
    return operand.statements() + "if (" + test + ") {" + body + "}";
  }
}
