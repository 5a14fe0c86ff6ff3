package io.ksqlnode.deploy.report;

import static java.util.stream.Collectors.joining;

import io.ksqlnode.function.aggregate.BoundAggregate;
import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.expression.ExprText;
import io.ksqlnode.plan.node.Aggregate;
import io.ksqlnode.plan.node.Explode;
import io.ksqlnode.plan.node.Filter;
import io.ksqlnode.plan.node.Join;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.plan.node.Project;
import io.ksqlnode.plan.node.Scan;
import io.ksqlnode.plan.node.Union;
import io.ksqlnode.plan.node.Windowing;
import io.ksqlnode.type.Field;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Describes one operator on a line, in the names of its input's columns. */
final class Operators implements PlanNode.Visitor<String> {
  @Override
  public String visit(Scan scan) {
    Source source = scan.source();
    String columns = scan.shape().columns().stream().map(Field::name).collect(joining(", "));
    Expr time = scan.eventTime();
    return "scan %s (%s)%s%s"
        .formatted(
            source.name(),
            columns,
            time == null ? "" : " at " + ExprText.of(time, scan.shape().columns()),
            source.preload() ? ", preloaded" : "");
  }

  @Override
  public String visit(Filter filter) {
    return "filter " + ExprText.of(filter.condition(), filter.shape().columns());
  }

  @Override
  public String visit(Project project) {
    List<Field> input = project.input().shape().columns();
    StringJoiner columns = new StringJoiner(", ", "project ", "");
    for (int i = 0; i < project.expressions().size(); i++) {
      Expr expression = project.expressions().get(i);
      String name = project.shape().columns().get(i).name();
      boolean same =
          expression instanceof Expr.Column c && input.get(c.index()).name().equals(name);
      columns.add(same ? name : ExprText.of(expression, input) + " AS " + name);
    }
    return columns.toString();
  }

  @Override
  public String visit(Explode explode) {
    List<Field> input = explode.input().shape().columns();
    return explode.calls().stream()
        .map(call -> ExprText.of(call, input))
        .collect(joining(", ", "explode ", ""));
  }

  @Override
  public String visit(Aggregate aggregate) {
    PlanNode input = aggregate.input();
    String calls = aggregate.calls().stream().map(call -> call(call, input)).collect(joining(", "));
    Windowing window = aggregate.window();
    return "aggregate %s by %s%s%s%s"
        .formatted(
            calls,
            names(aggregate.groupColumns(), input),
            window == null ? "" : window(window),
            aggregate.emit() == Aggregate.Emit.FINAL ? ", final" : "",
            switch (aggregate.exchange()) {
              case NONE -> "";
              case ROWS -> ", repartitioning rows";
              case PARTIALS -> ", repartitioning partial aggregates";
            });
  }

  @Override
  public String visit(Join join) {
    Expr condition = join.condition();
    return "join %s %s on %s = %s%s"
        .formatted(
            join.type().name().toLowerCase(Locale.ROOT),
            strategy(join.strategy()),
            names(join.left().keyColumns(), join.left().node()),
            names(join.right().keyColumns(), join.right().node()),
            condition == null ? "" : " and " + ExprText.of(condition, join.shape().columns()));
  }

  @Override
  public String visit(Union union) {
    return "union all";
  }

  private static String call(Aggregate.Call call, PlanNode input) {
    BoundAggregate function = call.function();
    String literals = function.literals().stream().map(value -> ", " + value).collect(joining());
    String distinct = function.distinct() ? "DISTINCT " : "";
    return function.name() + "(" + distinct + names(call.arguments(), input) + literals + ")";
  }

  private static String window(Windowing window) {
    String advance = window.advance() == window.size() ? "" : " every " + time(window.advance());
    return ", %s %s%s, grace %s"
        .formatted(
            window.type().name().toLowerCase(Locale.ROOT),
            time(window.size()),
            advance,
            time(window.grace()));
  }

  private static String strategy(Join.Strategy strategy) {
    if (strategy instanceof Join.StreamStream window) {
      return "stream-stream (%s before, %s after, grace %s)"
          .formatted(time(window.before()), time(window.after()), time(window.grace()));
    }
    if (strategy instanceof Join.StreamTable) {
      return "stream-table";
    }
    return strategy instanceof Join.ForeignKey ? "foreign-key" : "table-table";
  }

  private static String time(long millis) {
    return Duration.ofMillis(millis).toString().substring("PT".length()).toLowerCase(Locale.ROOT);
  }

  private static String names(List<Integer> columns, PlanNode node) {
    List<Field> fields = node.shape().columns();
    return columns.stream().map(column -> fields.get(column).name()).collect(joining(", "));
  }
}
