package io.ksqlnode.plan.node;

import io.ksqlnode.function.aggregate.BoundAggregate;
import io.ksqlnode.type.Field;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Groups a stream or a table into a table. Its columns are the group columns, the window's bounds
 * if there is a window, one result for each call, and the result's time.
 *
 * @param role names its stores and topics; unique within the query
 */
public record Aggregate(
    PlanNode input,
    String role,
    List<Integer> groupColumns,
    List<Call> calls,
    @Nullable Windowing window,
    Emit emit,
    Exchange exchange)
    implements PlanNode {

  /** An aggregate function, and the input columns that are its arguments, which are adjacent. */
  public record Call(BoundAggregate function, List<Integer> arguments) {}

  /** When results are written. */
  public enum Emit {
    CHANGES,
    /** As KSQL 5.x: also what is left of a group between a table's old row and its new one. */
    CHANGES_AND_RETRACTIONS,
    /** Once for each window, when it closes. */
    FINAL
  }

  /** What must move between tasks so that each group is in one place. */
  public enum Exchange {
    /** Nothing: the input is already partitioned by the group. */
    NONE,
    ROWS,
    /** Partial aggregates, since every call is commutative and the input is a stream. */
    PARTIALS
  }

  @Override
  public Shape shape() {
    List<Field> source = input.shape().columns();
    List<Field> keys = groupColumns.stream().map(source::get).toList();
    List<Field> values = new ArrayList<>();
    for (int i = 0; i < calls.size(); i++) {
      values.add(new Field("RESULT_" + i, calls.get(i).function().result()));
    }
    values.add(TIME);
    return Shape.of(Shape.Kind.TABLE, keys, window == null ? null : window.ofKey(), values);
  }

  @Override
  public List<PlanNode> inputs() {
    return List.of(input);
  }

  @Override
  public PlanNode withInputs(List<PlanNode> inputs) {
    return new Aggregate(inputs.get(0), role, groupColumns, calls, window, emit, exchange);
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.visit(this);
  }
}
