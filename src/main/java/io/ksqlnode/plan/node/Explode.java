package io.ksqlnode.plan.node;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns a stream's row into several, with one more column for each call. The calls' results are
 * zipped: there are as many rows as the longest has, and a shorter one is padded with NULL.
 *
 * @param calls each gives the rows of one table function, as an ARRAY. NULL counts as empty
 */
public record Explode(PlanNode input, List<Expr> calls) implements PlanNode {
  @Override
  public Shape shape() {
    Shape shape = input.shape();
    List<Field> columns = new ArrayList<>(shape.columns());
    for (int i = 0; i < calls.size(); i++) {
      SqlType element = ((SqlType.ArrayType) calls.get(i).type()).element();
      columns.add(new Field("ELEMENT_" + i, element));
    }
    return shape.withColumns(columns);
  }

  @Override
  public List<PlanNode> inputs() {
    return List.of(input);
  }

  @Override
  public PlanNode withInputs(List<PlanNode> inputs) {
    return new Explode(inputs.get(0), calls);
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.visit(this);
  }
}
