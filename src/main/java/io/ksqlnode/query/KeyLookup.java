package io.ksqlnode.query;

import io.ksqlnode.codegen.RowPrograms;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.RowWriter;
import io.ksqlnode.node.Compilation;
import io.ksqlnode.plan.Selection;
import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.expression.Operator;
import io.ksqlnode.plan.node.Filter;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.plan.node.Project;
import io.ksqlnode.plan.node.Scan;
import io.ksqlnode.streams.flow.Router;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.kafka.common.TopicPartition;

/**
 * The keys that a SELECT on one table asks for, so that only their partitions need be read.
 *
 * @param keys the bytes of each
 * @param ours a query writes the table, so its rows lie where Kafka's Java producer puts them
 */
record KeyLookup(List<byte[]> keys, boolean ours) {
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
    Source table = scan.source();
    boolean ours = compilation.program().queries().stream().anyMatch(q -> q.sink().equals(table));
    boolean registered =
        compilation.formats().named(table.key().format()).orElseThrow().infersColumns();
    // Whether a row lies elsewhere shows only in a finished answer that has one row for a key.
    if (registered || (!ours && (selection.follows() || table.window() != null))) {
      return Optional.empty();
    }
    RowWriter writer = compilation.formats().codec(table.key()).writer(0);
    try {
      List<byte[]> keys =
          keyRows(filter).stream().map(writer::write).filter(Objects::nonNull).toList();
      return keys.isEmpty() ? Optional.empty() : Optional.of(new KeyLookup(keys, ours));
    } catch (FormatException unwritable) {
      return Optional.empty();
    }
  }

  /** Those of a topic's partitions that the keys hash to. */
  List<TopicPartition> among(List<TopicPartition> all) {
    return keys.stream().map(key -> all.get(Router.ofKey(key, all.size()))).distinct().toList();
  }

  /** Whether a missing row may be in another partition: other producers hash in other ways. */
  boolean mayLieElsewhere(int found) {
    return !ours && found < keys.size();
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
            && hasOneSpelling(key.type())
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

  /** 0.0 equals -0.0, which has other bytes. */
  private static boolean hasOneSpelling(SqlType type) {
    return type.kind() != SqlType.Kind.DOUBLE;
  }
}
