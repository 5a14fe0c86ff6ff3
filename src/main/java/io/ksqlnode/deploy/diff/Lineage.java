package io.ksqlnode.deploy.diff;

import static java.util.stream.Collectors.joining;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.expression.ExprText;
import io.ksqlnode.plan.node.Shape;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a node's rows are, in terms of topics alone, so that aliases and positions leave no trace.
 *
 * @param columns what each column is made from
 * @param rows which rows there are
 * @param origin the same, but for a stream's filters, which leave no mark on rows that pass them
 */
record Lineage(List<String> columns, String rows, String origin) {
  Lineage {
    columns = columns.stream().map(Digest::bounded).toList();
    rows = Digest.bounded(rows);
    origin = Digest.bounded(origin);
  }

  String text(Expr expression) {
    String text = ExprText.of(expression, columns::get);
    return expression instanceof Expr.Operation ? "(" + text + ")" : text;
  }

  String list(List<Integer> positions) {
    return positions.stream().map(columns::get).collect(joining(", "));
  }

  /** Each column with its type, as an operator that stores these rows encodes them. */
  String stored(Shape shape) {
    return IntStream.range(0, columns.size())
        .mapToObj(i -> columns.get(i) + " " + shape.columns().get(i).type())
        .collect(joining(", ", "(", ") with " + shape.keyCount() + " as key"));
  }
}
