package io.ksqlnode.plan.node;

import io.ksqlnode.plan.expression.Expr;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Computes each column of its shape, key and window bounds included. A stream may get a new key,
 * which moves no row to another task. A table's bounds are passed on as they are, and so is its
 * key, except that a classic query's last projection spells it as text.
 */
public record Project(PlanNode input, List<Expr> expressions, Shape shape) implements PlanNode {
  /** Whether the key's columns are anything but those of the input, as they are. */
  public boolean changesKey() {
    return shape.keyCount() != input.shape().keyCount()
        || !IntStream.range(0, shape.keyCount())
            .allMatch(i -> expressions.get(i) instanceof Expr.Column column && column.index() == i);
  }

  @Override
  public List<PlanNode> inputs() {
    return List.of(input);
  }

  @Override
  public PlanNode withInputs(List<PlanNode> inputs) {
    return new Project(inputs.get(0), expressions, shape);
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.visit(this);
  }
}
