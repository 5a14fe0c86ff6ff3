package io.ksqlnode.plan.optimizer;

import io.ksqlnode.plan.node.Aggregate;
import io.ksqlnode.plan.node.KeyWindow;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.plan.node.Windowing;

/** Sends partial aggregates through a repartition in place of rows, where order cannot matter. */
final class PreAggregate {
  private PreAggregate() {}

  static PlanNode apply(PlanNode node) {
    if (!(node instanceof Aggregate aggregate) || !canCombine(aggregate)) {
      return node;
    }
    return new Aggregate(
        aggregate.input(),
        aggregate.role(),
        aggregate.groupColumns(),
        aggregate.calls(),
        aggregate.window(),
        aggregate.emit(),
        Aggregate.Exchange.PARTIALS);
  }

  /** Which session a row belongs to depends on the rows of other partitions. */
  private static boolean canCombine(Aggregate aggregate) {
    Windowing window = aggregate.window();
    return aggregate.exchange() == Aggregate.Exchange.ROWS
        && !aggregate.input().shape().isTable()
        && (window == null || window.type() != KeyWindow.Type.SESSION)
        && aggregate.calls().stream().allMatch(call -> call.function().isCommutative());
  }
}
