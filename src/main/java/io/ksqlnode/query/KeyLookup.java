package io.ksqlnode.query;

import io.ksqlnode.codegen.RowPrograms;
import io.ksqlnode.node.Compilation;
import io.ksqlnode.node.KeyPlacement;
import io.ksqlnode.plan.Selection;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.expression.Operator;
import io.ksqlnode.plan.node.Filter;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.plan.node.Project;
import io.ksqlnode.plan.node.Scan;
import io.ksqlnode.type.Row;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.apache.kafka.common.TopicPartition;

/** The keys that a SELECT on one table asks for, so that only their partitions need be read. */
record KeyLookup(List<Row> keys, KeyPlacement placement) {
  private static final int MAX_KEYS = 1000;

  /** Empty unless the WHERE clause holds each key column to one or a few constants. */
  static Optional<KeyLookup> of(Selection selection, Compilation compilation) {
    PlanNode node = selection.root();
    while (node instanceof Project project) {
      node = project.input();
    }
    if (!(node instanceof Filter filter && filter.input() instanceof Scan scan)
        || !scan.source().isTable()) {
      return Optional.empty();
    }
    KeyPlacement placement = new KeyPlacement(scan.source(), compilation);
    List<Row> keys = keyRows(filter);
    // That a row lies elsewhere shows only in a finished answer that has one row for each key.
    boolean checkable = !selection.follows() && scan.source().window() == null;
    return !keys.isEmpty() && (placement.isCertain() || checkable)
        ? Optional.of(new KeyLookup(keys, placement))
        : Optional.empty();
  }

  /** Those of the table's partitions that the keys hash to. */
  List<TopicPartition> among(List<TopicPartition> all) {
    List<OptionalInt> places =
        keys.stream().map(key -> placement.partition(key, all.size())).toList();
    return places.contains(OptionalInt.empty())
        ? all
        : places.stream().map(place -> all.get(place.getAsInt())).distinct().toList();
  }

  /** Whether the other partitions must be read too, after these gave so many rows. */
  boolean mayLieElsewhere(int found) {
    return !placement.isCertain() && found < keys.size();
  }

  private static List<Row> keyRows(Filter filter) {
    int width = filter.shape().keyCount();
    List<Row> rows = List.of(new Row(width));
    for (int column = 0; column < width; column++) {
      List<Object> values = valuesOf(column, filter.condition());
      if (rows.size() * (long) values.size() > MAX_KEYS) {
        return List.of();
      }
      List<Row> longer = new ArrayList<>();
      for (Row row : rows) {
        for (Object value : values) {
          row.set(column, value);
          longer.add(row.copy());
        }
      }
      rows = longer;
    }
    return rows;
  }

  /** The only values that the condition lets a column have; none if it names none. */
  private static List<Object> valuesOf(int column, Expr condition) {
    for (Expr conjunct : condition.conjuncts()) {
      if (conjunct instanceof Expr.Operation test
          && (test.operator() == Operator.EQUAL || test.operator() == Operator.IN)) {
        List<Expr> operands = new ArrayList<>(test.operands());
        if (test.operator() == Operator.EQUAL && operands.get(0).isConstant()) {
          Collections.reverse(operands);
        }
        List<Expr> candidates = operands.subList(1, operands.size());
        if (operands.get(0) instanceof Expr.Column key
            && key.index() == column
            && candidates.stream().allMatch(c -> c.isConstant() && c.type().equals(key.type()))) {
          return RowPrograms.evaluate(candidates, failure -> {}).values().stream()
              .filter(Objects::nonNull)
              .distinct()
              .toList();
        }
      }
    }
    return List.of();
  }
}
