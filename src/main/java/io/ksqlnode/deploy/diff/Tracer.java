package io.ksqlnode.deploy.diff;

import static java.util.stream.Collectors.joining;

import io.ksqlnode.format.Encoding;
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
import io.ksqlnode.settings.Settings;
import io.ksqlnode.type.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Traces a plan's lineage, and notes what its state holds. The texts are compared with recorded
 * ones, so a change to any of them makes deployed queries look changed.
 */
final class Tracer implements PlanNode.Visitor<Lineage> {
  /** What each stateful operator keeps. */
  final List<String> state = new ArrayList<>();

  /** The parts of the plan under the names that a person knows them by. */
  final SortedMap<String, String> aspects = new TreeMap<>();

  private final Settings settings;

  Tracer(Settings settings) {
    this.settings = settings;
  }

  @Override
  public Lineage visit(Scan scan) {
    Source source = scan.source();
    List<String> columns =
        scan.columns().stream().map(column -> column(column, source.key())).toList();
    String key = scan.shape().keyCount() == 0 ? "" : " keyed " + Layouts.key(source.key());
    String origin = source.topic().name() + key + (source.preload() ? " preloaded" : "");
    List<Field> read =
        Layouts.isPositional(source.value())
            ? source.value().fields()
            : scan.fields(Scan.Origin.VALUE).stream()
                .sorted(Comparator.comparing(Field::name))
                .toList();
    note("columns read", read.stream().map(f -> f.name() + " " + f.type()).collect(joining(", ")));
    return new Lineage(columns, origin + read, origin);
  }

  @Override
  public Lineage visit(Filter filter) {
    Lineage input = filter.input().accept(this);
    String condition = input.text(filter.condition());
    note("filter", condition);
    String rows = input.rows() + " where " + condition;
    return new Lineage(input.columns(), rows, filter.shape().isTable() ? rows : input.origin());
  }

  @Override
  public Lineage visit(Project project) {
    Lineage input = project.input().accept(this);
    List<String> columns = project.expressions().stream().map(input::text).toList();
    return new Lineage(columns, input.rows(), input.origin());
  }

  @Override
  public Lineage visit(Explode explode) {
    Lineage input = explode.input().accept(this);
    List<String> calls = explode.calls().stream().map(input::text).toList();
    List<String> columns = new ArrayList<>(input.columns());
    calls.forEach(call -> columns.add("each of " + call));
    String step = " exploded by " + calls;
    return new Lineage(columns, input.rows() + step, input.origin() + step);
  }

  @Override
  public Lineage visit(Aggregate aggregate) {
    Lineage input = aggregate.input().accept(this);
    List<String> columns = new ArrayList<>();
    aggregate.groupColumns().forEach(column -> columns.add(input.columns().get(column)));
    Windowing window = aggregate.window();
    if (window != null) {
      columns.addAll(List.of("window start", "window end"));
    }
    List<String> calls = aggregate.calls().stream().map(call -> call(call, input)).toList();
    columns.addAll(calls);
    columns.add("group time");
    String rows =
        "%s grouped by %s into %s%s"
            .formatted(
                input.rows(),
                note("grouping", input.list(aggregate.groupColumns())),
                note("aggregates", String.join(", ", calls)),
                window == null ? "" : " in " + note("window", window(window, aggregate.emit())));
    keep(aggregate.role(), rows, aggregate.exchange(), input.stored(aggregate.input().shape()));
    return new Lineage(columns, rows, rows);
  }

  @Override
  public Lineage visit(Join join) {
    Lineage left = join.left().node().accept(this);
    Lineage right = join.right().node().accept(this);
    Lineage both = new Lineage(columns(join, left, right), "", "");
    String on = left.list(join.left().keyColumns()) + " = " + right.list(join.right().keyColumns());
    Expr condition = join.condition();
    String how =
        note(
            "join",
            "%s %s on %s%s"
                .formatted(
                    join.type(),
                    strategy(join.strategy()),
                    on,
                    condition == null ? "" : " and " + both.text(condition)));
    // A stream that looks up a table is kept only on its way there.
    String kept = join.strategy() instanceof Join.StreamTable ? left.origin() : left.rows();
    String origin = "[" + kept + "] " + how + " [" + right.rows() + "]";
    keep(join.role(), origin, side(join.left(), left), side(join.right(), right));
    String rows = "[" + left.rows() + "] " + how + " [" + right.rows() + "]";
    return new Lineage(both.columns(), rows, origin);
  }

  @Override
  public Lineage visit(Union union) {
    List<Lineage> inputs = union.inputs().stream().map(input -> input.accept(this)).toList();
    List<String> columns =
        IntStream.range(0, union.shape().columns().size())
            .mapToObj(i -> alternatives(inputs, input -> input.columns().get(i)))
            .toList();
    String origin = alternatives(inputs, Lineage::origin);
    keep("union", origin, alternatives(inputs, input -> input.stored(union.shape())));
    return new Lineage(columns, alternatives(inputs, Lineage::rows), origin);
  }

  /** Adds to an aspect, and returns the text. */
  String note(String aspect, String text) {
    if (!text.isEmpty()) {
      aspects.merge(aspect, Digest.bounded(text), (old, more) -> Digest.bounded(old + "; " + more));
    }
    return text;
  }

  private void keep(String role, Object... contents) {
    state.add(role + " " + Digest.of(Arrays.toString(contents)));
  }

  private String call(Aggregate.Call call, Lineage input) {
    BoundAggregate function = call.function();
    String arguments =
        Stream.concat(
                call.arguments().stream().map(input.columns()::get),
                function.literals().stream().map(String::valueOf))
            .collect(joining(", "));
    String name = function.name().toLowerCase(Locale.ROOT);
    String limit = settings.functions().get("ksql.functions." + name + ".limit");
    return "%s(%s%s)%s"
        .formatted(
            function.name(),
            function.distinct() ? "DISTINCT " : "",
            arguments,
            limit == null ? "" : " up to " + limit);
  }

  private static String column(Source.Column column, Encoding key) {
    String name = column.field().name();
    return switch (column.origin()) {
      case VALUE -> ExprText.of(new Expr.Column(0, column.field().type()), List.of(column.field()));
      // A join names its key after an alias, which the bytes seldom hold.
      case KEY -> "key " + (Layouts.isNamed(key) ? name : Field.indexOf(key.fields(), name) + 1);
      case HEADER -> "header '" + column.headerKey() + "'";
      default -> column.origin().name().toLowerCase(Locale.ROOT);
    };
  }

  private static List<String> columns(Join join, Lineage left, Lineage right) {
    List<String> columns = new ArrayList<>();
    for (int i = 0; i < join.leftOffset(); i++) {
      columns.add("join key " + (i + 1));
    }
    left.columns().forEach(column -> columns.add("left." + column));
    right.columns().forEach(column -> columns.add("right." + column));
    columns.add("join time");
    return columns;
  }

  private static String side(Join.Side side, Lineage rows) {
    return rows.stored(side.node().shape()) + side.keyColumns() + side.partitioning();
  }

  private static String alternatives(List<Lineage> inputs, Function<Lineage, String> part) {
    return inputs.stream().map(part).collect(joining(" | ", "{", "}"));
  }

  private static String strategy(Join.Strategy strategy) {
    if (strategy instanceof Join.StreamStream window) {
      return "join within %d ms before and %d ms after, grace %d ms%s"
          .formatted(
              window.before(), window.after(), window.grace(), window.eager() ? ", eager" : "");
    }
    return strategy instanceof Join.ForeignKey ? "foreign-key join" : "join";
  }

  private static String window(Windowing window, Aggregate.Emit emit) {
    return "%s %d ms, advance %d ms, grace %d ms, retention %d ms, EMIT %s"
        .formatted(
            window.type(),
            window.size(),
            window.advance(),
            window.grace(),
            window.retention(),
            emit);
  }
}
