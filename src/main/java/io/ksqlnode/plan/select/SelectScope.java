package io.ksqlnode.plan.select;

import static io.ksqlnode.plan.select.Mistakes.refusal;

import io.ksqlnode.function.SqlFunction;
import io.ksqlnode.function.aggregate.BoundAggregate;
import io.ksqlnode.plan.expression.BoundArguments;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.expression.ExpressionTyper;
import io.ksqlnode.plan.expression.Scope;
import io.ksqlnode.plan.node.KeyWindow;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.Query.Select;
import io.ksqlnode.sql.tree.TypeName;
import io.ksqlnode.type.SqlType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The scope of SELECT and HAVING. What the input's row lacks gets a column past its end: the bounds
 * of the query's window, then one for each aggregate or table function that is called.
 */
final class SelectScope implements Scope {
  private static final int BOUNDS = 2;

  /** A call of an aggregate, with the arguments that each row supplies. */
  record AggregateCall(BoundAggregate function, List<Expr> arguments, int column, Span span) {}

  /** A call of a table function, whose value is the array of its rows. */
  record TableCall(Expr rows, int column, Span span) {}

  private final Context context;
  private final Columns columns;
  private final Select select;
  private final int width;
  private boolean callsBound;
  private boolean inHaving;
  private final Map<List<?>, AggregateCall> aggregates = new LinkedHashMap<>();
  private final Map<List<?>, TableCall> tableCalls = new LinkedHashMap<>();
  private final Map<Expr, List<Expression.Column>> mentions = new HashMap<>();

  SelectScope(Context context, Input input, Select select) {
    this.context = context;
    this.columns = input.columns();
    this.select = select;
    this.width = input.shape().columns().size();
  }

  /** The number of the input's own columns. The window's start and end come next. */
  int width() {
    return width;
  }

  List<AggregateCall> aggregates() {
    return List.copyOf(aggregates.values());
  }

  /** Whether it calls an aggregate. WINDOWSTART() and WINDOWEND() count, as in KSQL 5.x. */
  boolean hasAggregate() {
    return callsBound || !aggregates.isEmpty();
  }

  List<TableCall> tableCalls() {
    return List.copyOf(tableCalls.values());
  }

  /** Where a column of the input is first named within a span, or else that span. */
  Span mention(Expr.Column column, Span within) {
    return mentions.getOrDefault(column, List.of()).stream()
        .map(Expression::span)
        .filter(span -> isWithin(span, within))
        .findFirst()
        .orElse(within);
  }

  /** Types the HAVING clause, which comes after every item of the SELECT. */
  Expr having(Expression condition) {
    inHaving = true;
    return context.typer(this).condition(condition);
  }

  /** Whether this names a bound of the query's own window. */
  boolean isOwnBound(Expression.Column column) {
    return select.window() != null && SystemColumns.isWindowBound(column.name().text());
  }

  @Override
  public Expr column(Expression.Column column) {
    if (!isOwnBound(column)) {
      Expr found = columns.resolve(column).column();
      mentions.computeIfAbsent(found, first -> new ArrayList<>()).add(column);
      return found;
    }
    Name qualifier = column.source();
    if (qualifier != null) {
      columns.checkQualifier(qualifier);
    }

    if (inHaving || (columns.isJoin() && qualifier == null)) {
      throw refusal(
          "unknown-column",
          column.name() + " is not a column " + (inHaving ? "in HAVING" : "of a join"),
          column.span(),
          "write " + column.name() + "()");
    }
    return bound(column.name());
  }

  @Override
  public SqlType type(TypeName name) {
    return context.names().type(name);
  }

  @Override
  public @Nullable Expr call(Expression.Call call) {
    if (RowScope.isWindowBound(call)) {
      callsBound = true;
      return select.window() != null
          ? bound(call.function())
          : column(new Expression.Column(null, call.function(), call.span()));
    }
    if (context.calls(call, SqlFunction.Kind.AGGREGATE)) {
      return aggregate(call);
    }
    return context.calls(call, SqlFunction.Kind.TABLE) ? tableFunction(call) : null;
  }

  private static boolean isWithin(Span inner, Span outer) {
    return inner.start() >= outer.start() && inner.end() <= outer.end();
  }

  private Expr bound(Name name) {
    boolean start = name.text().equals(KeyWindow.START.name());
    return new Expr.Column(start ? width : width + 1, SqlType.BIGINT);
  }

  private Expr aggregate(Expression.Call call) {
    ExpressionTyper typer = new RowScope(context, columns, "an aggregate's argument").typer();
    BoundArguments<BoundAggregate> bound = typer.bind(call, BoundAggregate.class);
    BoundAggregate function = call.distinct() ? bound.bound().withDistinct() : bound.bound();
    int supplied = function.argumentTypes().size();
    if (call.distinct() && supplied == 0) {
      throw refusal("invalid-distinct", "DISTINCT needs a value", call.span(), "name a column");
    }
    List<Expr> arguments = bound.arguments().subList(0, supplied);
    AggregateCall first =
        aggregates.computeIfAbsent(
            List.of(function, arguments),
            same -> new AggregateCall(function, arguments, nextColumn(), call.span()));
    return new Expr.Column(first.column(), function.resultType());
  }

  private Expr tableFunction(Expression.Call call) {
    Expr rows =
        new RowScope(context, columns, "a table function's argument").typer().tableCall(call);
    // The place alone does not tell two calls apart, since all that a variable holds has one.
    TableCall first =
        tableCalls.computeIfAbsent(
            List.of(call.span(), rows), same -> new TableCall(rows, nextColumn(), call.span()));
    return new Expr.Column(first.column(), ((SqlType.ArrayType) rows.type()).element());
  }

  private int nextColumn() {
    return width + BOUNDS + aggregates.size() + tableCalls.size();
  }
}
