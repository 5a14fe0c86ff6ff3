package io.ksqlnode.plan.select;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.node.Aggregate;
import io.ksqlnode.plan.node.Filter;
import io.ksqlnode.plan.node.Join;
import io.ksqlnode.plan.node.KeyWindow;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.plan.node.Project;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.plan.node.Windowing;
import io.ksqlnode.plan.select.SelectScope.AggregateCall;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.sql.tree.Query.Emit;
import io.ksqlnode.sql.tree.Query.Select;
import io.ksqlnode.sql.tree.Window;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Identifiers;
import io.ksqlnode.type.SqlType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plans a GROUP BY with its WINDOW and HAVING, and moves the SELECT list onto its result. */
final class Grouping {
  /** The one group of an aggregate that has no GROUP BY. */
  private static final Expr EVERYTHING = new Expr.Literal(0, SqlType.INTEGER);

  private final Context context;
  private final Input input;
  private final Select select;
  private final SelectScope scope;
  private final List<KeyPart> key;

  /** What stands for each group expression, window bound and aggregate in the result. */
  private final Map<Expr, Expr> results = new HashMap<>();

  Grouping(Context context, Input input, Select select, SelectScope scope, List<KeyPart> key) {
    this.context = context;
    this.input = input;
    this.select = select;
    this.scope = scope;
    this.key =
        key.isEmpty() ? List.of(new KeyPart(EVERYTHING, List.of(), List.of(), false, "0")) : key;
  }

  Selected plan(List<Item> items) {
    Expression having = select.having();
    Optional<Expr> condition =
        having == null ? Optional.empty() : context.attempt(() -> scope.having(having));
    check(items.stream().allMatch(Item::isValid) && (having == null || condition.isPresent()));
    Aggregate aggregate = aggregate();
    Shape shape = aggregate.shape();
    noteResults(shape);
    PlanNode node = aggregate;
    if (having != null && condition.isPresent()) {
      node = new Filter(node, overResult(condition.get(), having.span()));
    }
    List<Selected.Key> resultKey = new ArrayList<>();
    for (KeyPart part : key) {
      resultKey.add(Selected.Key.of(part.withValue(shape.read(resultKey.size())), items));
    }
    List<Item> moved = items.stream().map(this::overResult).toList();
    return new Selected(
        node, moved, resultKey, Join.Partitioning.RESULT_KEY, shape.readLast(), select);
  }

  /** Unless everything was typed, an aggregate may have been missed. */
  private void check(boolean complete) {
    if (complete && !scope.hasAggregate()) {
      context.report(
          "missing-aggregate",
          "the query groups its rows, but has no aggregate",
          select.groupBy().isEmpty() ? select.span() : select.groupBy().get(0).span(),
          "select one, such as COUNT(*) or LATEST_BY_OFFSET(column)");
    }
    for (SelectScope.TableCall call : scope.tableCalls()) {
      context.report(
          "misplaced-table-function",
          "a table function cannot stand in a query that aggregates",
          call.span(),
          "select it in a sub-query, and group that");
    }
    if (input.shape().isTable()) {
      checkTable();
    }
  }

  private void checkTable() {
    Window window = select.window();
    if (window != null) {
      context.report(
          "invalid-window",
          "a table cannot be aggregated in windows",
          window.span(),
          "declare its topic as a stream too, and aggregate that");
    }
    for (AggregateCall call : scope.aggregates()) {
      if (!call.function().isRetractable()) {
        context.report(
            "table-aggregate",
            call.function().name() + " cannot aggregate a table, since it cannot take a row back",
            call.span(),
            "declare its topic as a stream too, and aggregate that");
      }
    }
  }

  /** The aggregate, over a row of the group's columns and then each call's arguments. */
  private Aggregate aggregate() {
    Shape shape = input.shape();
    // A table keeps its key, by which an update finds the row to take back.
    int kept = shape.isTable() ? shape.firstValue() : 0;
    List<Expr> expressions = new ArrayList<>(shape.readFirst(kept));
    List<Integer> groupColumns = append(expressions, key.stream().map(KeyPart::value).toList());
    List<Aggregate.Call> calls = new ArrayList<>();
    for (AggregateCall call : scope.aggregates()) {
      List<Integer> arguments = append(expressions, call.arguments());
      calls.add(new Aggregate.Call(call.function(), arguments));
    }
    List<Field> fields = new ArrayList<>();
    for (Expr expression : expressions) {
      fields.add(
          expression instanceof Expr.Column column
              ? shape.columns().get(column.index())
              : new Field("COLUMN_" + fields.size(), expression.type()));
    }
    Shape rows =
        shape.isTable() ? shape.withColumns(fields) : new Shape(shape.kind(), fields, 0, null);
    Aggregate.Emit emit = emit();
    return new Aggregate(
        new Project(input.node(), expressions, rows),
        context.role("aggregate", input.node()),
        groupColumns,
        calls,
        windowing(emit),
        emit,
        isPartitionedByGroup() ? Aggregate.Exchange.NONE : Aggregate.Exchange.ROWS);
  }

  private Aggregate.Emit emit() {
    if (select.emit() == Emit.FINAL) {
      return Aggregate.Emit.FINAL;
    }
    return input.shape().isTable() && context.isClassic()
        ? Aggregate.Emit.CHANGES_AND_RETRACTIONS
        : Aggregate.Emit.CHANGES;
  }

  private @Nullable Windowing windowing(Aggregate.Emit emit) {
    Window window = select.window();
    if (window == null) {
      return null;
    }
    Windowing standIn = new Windowing(KeyWindow.Type.TUMBLING, 1, 1, 0, 1);
    return context.require(() -> Windows.of(window, emit)).orElse(standIn);
  }

  private boolean isPartitionedByGroup() {
    List<Expr> group = key.stream().map(KeyPart::value).toList();
    return input.partitioning() != Join.Partitioning.NONE
        && input.key().size() == group.size()
        && input.key().stream().noneMatch(part -> Collections.disjoint(part.equivalents(), group));
  }

  private static List<Integer> append(List<Expr> row, List<Expr> more) {
    int first = row.size();
    row.addAll(more);
    return IntStream.range(first, row.size()).boxed().toList();
  }

  private void noteResults(Shape shape) {
    int next = 0;
    for (KeyPart part : key) {
      Expr column = shape.read(next++);
      // A literal stays one, since a function may need it to be.
      if (!(part.value() instanceof Expr.Literal)) {
        results.put(part.value(), column);
      }
    }
    for (int bound = scope.width(); next < shape.firstValue(); bound++) {
      results.put(new Expr.Column(bound, SqlType.BIGINT), shape.read(next++));
    }
    for (AggregateCall call : scope.aggregates()) {
      results.put(new Expr.Column(call.column(), call.function().resultType()), shape.read(next++));
    }
  }

  private Item overResult(Item item) {
    return item.withValue(overResult(item.value(), item.span()));
  }

  private Expr overResult(Expr expression, Span span) {
    return expression.rewrite(
        part -> {
          Expr result = results.get(part);
          if (result == null && part instanceof Expr.Column column) {
            reportUngrouped(column, span);
            return new Expr.Literal(null, column.type());
          }
          return result;
        });
  }

  private void reportUngrouped(Expr.Column column, Span span) {
    boolean groupsKnown = select.groupBy().isEmpty() || !key.get(0).selectors().isEmpty();
    if (groupsKnown && column.index() < scope.width() && !column.type().equals(SqlType.NULL)) {
      String name = Identifiers.written(input.shape().columns().get(column.index()).name());
      context.report(
          "ungrouped-column",
          name + " is neither grouped nor aggregated",
          scope.mention(column, span),
          "add it to GROUP BY, or aggregate it, as in LATEST_BY_OFFSET(" + name + ")");
      context.loseShape();
    }
  }
}
