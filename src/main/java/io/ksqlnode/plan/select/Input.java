package io.ksqlnode.plan.select;

import io.ksqlnode.format.Encoding;
import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.node.Join;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.plan.node.Scan;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.sql.Span;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Rows as a clause of a query sees them.
 *
 * @param partitioning whether the rows lie where {@code key} says
 * @param time reads a row's event time
 */
record Input(
    PlanNode node, Columns columns, List<KeyPart> key, Join.Partitioning partitioning, Expr time) {

  Input withNode(PlanNode other) {
    return new Input(other, columns, key, partitioning, time);
  }

  /** The same, where a mistake may have hidden some of the columns. */
  Input incomplete() {
    return new Input(node, columns.incomplete(), key, partitioning, time);
  }

  /** Stands in for a source that is not known, so that the rest of the query is still checked. */
  static Input unknown(String qualifier) {
    Shape shape = new Shape(Shape.Kind.STREAM, List.of(PlanNode.TIME), 0, null);
    Encoding none = new Encoding("", "", Encoding.Part.VALUE, List.of(), true, Map.of());
    Source.Topic topic = new Source.Topic("", null, null, Map.of());
    Source source =
        new Source(
            qualifier,
            shape.kind(),
            topic,
            List.of(),
            none,
            none,
            null,
            null,
            false,
            false,
            Map.of(),
            Span.NONE);
    Columns columns = new Columns(qualifier, qualifier, List.of()).incomplete();
    return new Input(
        new Scan(source, List.of(), null, shape),
        columns,
        List.of(),
        Join.Partitioning.NONE,
        shape.readLast());
  }

  Shape shape() {
    return node.shape();
  }

  /** Whether these expressions are the key, in its order. */
  boolean hasKey(List<Expr> expressions) {
    return expressions.size() == key.size()
        && IntStream.range(0, key.size())
            .allMatch(i -> key.get(i).equivalents().contains(expressions.get(i)));
  }
}
