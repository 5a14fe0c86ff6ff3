package io.ksqlnode.plan.optimizer;

import io.ksqlnode.plan.node.PlanNode;
import java.util.function.Function;

/** Applies the rules, each once. */
public final class Optimizer {
  private Optimizer() {}

  /** A plan with the same shape, whose operators have the same roles. */
  public static PlanNode optimize(PlanNode root) {
    PlanNode filtered = everywhere(root, PushFilterBelowJoin::apply);
    return everywhere(PruneUnusedColumns.apply(filtered), PreAggregate::apply);
  }

  /** Applies a rule to a node, and then to whatever has become its inputs. */
  private static PlanNode everywhere(PlanNode node, Function<PlanNode, PlanNode> rule) {
    PlanNode result = rule.apply(node);
    return result.withInputs(result.inputs().stream().map(each -> everywhere(each, rule)).toList());
  }
}
