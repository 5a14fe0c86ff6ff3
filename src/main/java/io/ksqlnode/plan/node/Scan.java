package io.ksqlnode.plan.node;

import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.type.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a source: only the columns that the query uses, with structs cut down to the fields that it
 * uses. Columns come in the order of {@link Origin}. A key is read whole or, by a stream that does
 * not use it, not at all. One query may scan a source several times.
 *
 * @param eventTime a BIGINT over this node's row, where the source has a TIMESTAMP column. It never
 *     reads the ROWTIME column, which holds its result
 */
public record Scan(
    Source source, List<Source.Column> columns, @Nullable Expr eventTime, Shape shape)
    implements PlanNode {

  /** The part of a record that a column comes from. */
  public enum Origin {
    KEY,
    WINDOW_START,
    WINDOW_END,
    VALUE,
    /** The value of the last header with the column's header key, as BYTES. */
    HEADER,
    /** All headers, as {@code ARRAY<STRUCT<KEY STRING, VALUE BYTES>>}. */
    HEADERS,
    ROWTIME,
    ROWPARTITION,
    ROWOFFSET
  }

  /** The columns from one origin, which are adjacent. */
  public List<Field> fields(Origin origin) {
    return columns.stream().filter(c -> c.origin() == origin).map(Source.Column::field).toList();
  }

  @Override
  public List<PlanNode> inputs() {
    return List.of();
  }

  @Override
  public PlanNode withInputs(List<PlanNode> inputs) {
    return this;
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.visit(this);
  }
}
