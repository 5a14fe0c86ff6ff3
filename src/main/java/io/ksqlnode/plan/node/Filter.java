package io.ksqlnode.plan.node;

import io.ksqlnode.plan.expression.Expr;
import java.util.List;

/** Keeps the rows for which the condition is true. A table's row that stops passing is deleted. */
public record Filter(PlanNode input, Expr condition) implements PlanNode {
  @Override
  public Shape shape() {
    return input.shape();
  }

  @Override
  public List<PlanNode> inputs() {
    return List.of(input);
  }

  @Override
  public PlanNode withInputs(List<PlanNode> inputs) {
    return new Filter(inputs.get(0), condition);
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.visit(this);
  }
}
