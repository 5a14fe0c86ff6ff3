package io.ksqlnode.codegen;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.expression.Expr.Literal;
import io.ksqlnode.type.Row;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;

/** Evaluates once the parts of expressions that are the same for every row. */
final class ConstantFolding {
  private ConstantFolding() {}

  /** Folds nothing if a constant fails, so that each row which reaches it has its dead letter. */
  static List<Expr> fold(List<Expr> expressions) {
    List<Expr> constants = new ArrayList<>();
    expressions.forEach(expression -> collect(expression, constants));
    List<String> failures = new ArrayList<>();
    Row values = evaluate(constants, failures::add);
    if (constants.isEmpty() || !failures.isEmpty()) {
      return expressions;
    }
    IdentityHashMap<Expr, Expr> literals = new IdentityHashMap<>();
    for (int i = 0; i < constants.size(); i++) {
      literals.put(constants.get(i), new Literal(values.get(i), constants.get(i).type()));
    }
    return expressions.stream().map(expression -> expression.rewrite(literals::get)).toList();
  }

  static Row evaluate(List<Expr> constants, Consumer<String> onFailure) {
    if (constants.stream().allMatch(Literal.class::isInstance)) {
      return Row.of(constants.stream().map(constant -> ((Literal) constant).value()).toArray());
    }
    Row values = new Row(constants.size());
    RowOutput output =
        new RowOutput() {
          @Override
          public Row next() {
            return values;
          }

          @Override
          public void fail(String message) {
            onFailure.accept(message);
          }
        };
    new Stages().projection(constants).get().run(new Row(0), output);
    return values;
  }

  /** Adds its largest constant parts but literals, and returns whether the whole is constant. */
  private static boolean collect(Expr expression, List<Expr> constants) {
    int before = constants.size();
    boolean constant =
        !(expression instanceof Expr.Column
            || expression instanceof Expr.Variable
            || expression instanceof Expr.Lambda
            || (expression instanceof Expr.Call call && !call.function().deterministic()));
    for (Expr child : expression.children()) {
      constant &= collect(child, constants);
    }
    if (constant && !(expression instanceof Literal)) {
      constants.subList(before, constants.size()).clear();
      constants.add(expression);
    }
    return constant;
  }
}
