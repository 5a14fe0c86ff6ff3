package io.ksqlnode.plan.optimizer;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.expression.Operator;
import io.ksqlnode.plan.node.Filter;
import io.ksqlnode.plan.node.Join;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.type.Coercions;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/**
 * Filters a stream before it looks up a table, where the condition needs nothing from the table. No
 * condition goes into a side that is stored, so that a WHERE can change without a rebuild.
 */
final class PushFilterBelowJoin {
  private static final Set<Operator> INFALLIBLE =
      Set.of(
          Operator.EQUAL,
          Operator.NOT_EQUAL,
          Operator.LESS,
          Operator.LESS_OR_EQUAL,
          Operator.GREATER,
          Operator.GREATER_OR_EQUAL,
          Operator.DISTINCT,
          Operator.IS_NULL,
          Operator.BETWEEN,
          Operator.IN,
          Operator.LIKE,
          Operator.NOT,
          Operator.AND,
          Operator.OR,
          Operator.COALESCE);

  private PushFilterBelowJoin() {}

  static PlanNode apply(PlanNode node) {
    List<Expr> conditions = new ArrayList<>();
    PlanNode below = node;
    while (below instanceof Filter filter) {
      conditions.addAll(0, filter.condition().conjuncts());
      below = filter.input();
    }
    if (!(below instanceof Join join && join.strategy() instanceof Join.StreamTable)) {
      return node;
    }
    int first = join.leftOffset();
    int end = join.rightOffset();
    List<Expr> pushed = new ArrayList<>();
    List<Expr> kept = new ArrayList<>();
    for (Expr condition : conditions) {
      BitSet columns = condition.columns();
      if (columns.nextSetBit(0) >= first && columns.length() <= end && !canFail(condition)) {
        pushed.add(condition.shifted(-first));
      } else {
        kept.add(condition);
      }
    }
    PlanNode left = filtered(join.left().node(), pushed);
    return filtered(join.withInputs(List.of(left, join.right().node())), kept);
  }

  private static PlanNode filtered(PlanNode input, List<Expr> conditions) {
    return conditions.isEmpty() ? input : new Filter(input, Expr.and(conditions));
  }

  /** Pushed down, a failure would be a dead letter for a row that the join might have dropped. */
  private static boolean canFail(Expr condition) {
    return condition.contains(
        part ->
            part instanceof Expr.Call
                || (part instanceof Expr.Operation operation && !isInfallible(operation)));
  }

  private static boolean isInfallible(Expr.Operation operation) {
    return operation.operator() == Operator.CAST
        ? Coercions.canWiden(operation.operands().get(0).type(), operation.type())
        : INFALLIBLE.contains(operation.operator());
  }
}
