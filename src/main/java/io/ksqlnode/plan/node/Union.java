package io.ksqlnode.plan.node;

import java.util.List;

/** The rows of several streams, whose shapes differ in nothing but names. */
public record Union(List<PlanNode> inputs) implements PlanNode {
  @Override
  public Shape shape() {
    return inputs.get(0).shape();
  }

  @Override
  public PlanNode withInputs(List<PlanNode> others) {
    return new Union(others);
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.visit(this);
  }
}
