package io.ksqlnode.plan.node;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.type.Field;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Joins two inputs on equal keys. Its columns are the result's key, the window's bounds if the
 * sides are windowed, all left columns, all right columns, and the result's time. The result's key
 * is the join key, from whichever side has a row; a foreign-key join keeps the left table's key.
 * Windowed sides match only within the same window.
 *
 * @param role names its stores and topics; unique within the query
 * @param condition what else a pair must meet to be a match, over this node's own columns
 */
public record Join(
    Side left, Side right, String role, Type type, Strategy strategy, @Nullable Expr condition)
    implements PlanNode {

  /**
   * One input. Both sides' key columns have the same types. A table's are its primary key, in
   * order, except on the left of a foreign-key join.
   */
  public record Side(PlanNode node, List<Integer> keyColumns, Partitioning partitioning) {
    public Side withNode(PlanNode other) {
      return new Side(other, keyColumns, partitioning);
    }
  }

  /** Whether a side's rows already lie where its key columns say. */
  public enum Partitioning {
    /** They are the key of the one source that the side scans, in order. */
    SOURCE_KEY,
    /** They are the key of the nearest join or aggregate below, in order. */
    RESULT_KEY,
    NONE
  }

  /** Which sides' unmatched rows are kept. */
  public enum Type {
    INNER,
    LEFT,
    RIGHT,
    FULL;

    public boolean keepsLeft() {
      return this == LEFT || this == FULL;
    }

    public boolean keepsRight() {
      return this == RIGHT || this == FULL;
    }
  }

  /** How rows find each other. */
  public sealed interface Strategy {}

  /**
   * A right row matches if its time is from {@code before} milliseconds before the left row's to
   * {@code after} milliseconds after it.
   *
   * @param grace in milliseconds, with the default filled in
   * @param eager no GRACE PERIOD was written, so an unmatched outer row is written at once, and not
   *     when its window closes
   */
  public record StreamStream(long before, long after, long grace, boolean eager)
      implements Strategy {}

  /** The left stream looks up the right table. */
  public record StreamTable() implements Strategy {}

  /** Two tables, on the primary key of each. */
  public record TableTable() implements Strategy {}

  /** Columns of the left table refer to the right table's primary key. */
  public record ForeignKey() implements Strategy {}

  /** The position of the first left column in the result. */
  public int leftOffset() {
    Shape shape = left.node().shape();
    int bounds = shape.firstValue() - shape.keyCount();
    return bounds + (strategy instanceof ForeignKey ? shape.keyCount() : left.keyColumns().size());
  }

  /** The position of the first right column in the result. */
  public int rightOffset() {
    return leftOffset() + left.node().shape().columns().size();
  }

  @Override
  public Shape shape() {
    Shape first = left.node().shape();
    List<Field> keys =
        strategy instanceof ForeignKey
            ? first.keys()
            : left.keyColumns().stream().map(first.columns()::get).toList();
    List<Field> values = new ArrayList<>(first.columns());
    values.addAll(right.node().shape().columns());
    values.add(TIME);
    return Shape.of(first.kind(), keys, first.window(), values);
  }

  @Override
  public List<PlanNode> inputs() {
    return List.of(left.node(), right.node());
  }

  @Override
  public PlanNode withInputs(List<PlanNode> inputs) {
    return new Join(
        left.withNode(inputs.get(0)),
        right.withNode(inputs.get(1)),
        role,
        type,
        strategy,
        condition);
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.visit(this);
  }
}
