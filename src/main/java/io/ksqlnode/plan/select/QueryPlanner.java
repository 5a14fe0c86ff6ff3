package io.ksqlnode.plan.select;

import io.ksqlnode.function.FunctionCatalog;
import io.ksqlnode.plan.Selection;
import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.node.Project;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.sql.tree.Query;
import io.ksqlnode.type.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/**
 * Plans one query. Mistakes go to the diagnostics, and planning carries on to find the rest. If
 * they leave the result's columns or key unknown, it throws a {@link DiagnosticException}.
 */
public final class QueryPlanner {

  private final Context context;
  private final Relations relations;

  public QueryPlanner(
      Names names, FunctionCatalog functions, Settings settings, Diagnostics diagnostics) {
    this.context = new Context(names, functions, settings, diagnostics);
    this.relations = new Relations(context);
  }

  /** The rows of a persistent query. A column with a mistake in it has the type NULL. */
  public Project persistent(Query query) {
    List<Selected> branches = relations.branches(query, false);
    if (branches.size() > 1) {
      SinkRows.checkKey(branches.get(0), context);
    }
    return known(SinkRows.of(united(branches), context));
  }

  /** The same for a SELECT that need not select its key, and whose items are all values. */
  public Project withImplicitKey(Query query) {
    Selected selected = united(relations.branches(query, false));
    SinkRows.checkValues(selected, selected.items(), context);
    return known(selected.project(selected.items()));
  }

  /** The rows of a SELECT that a person runs. Its last branch has the EMIT and the LIMIT. */
  public Selection interactive(Query query) {
    List<Selected> branches = relations.branches(query, true);
    Selected selected = united(branches);
    Selected shown = selected.node().shape().isTable() ? selected : selected.withoutKey();
    List<Item> items = new ArrayList<>(selected.items());
    for (Selected.Key key : selected.key()) {
      key.items().forEach(i -> items.set(i, items.get(i).withValue(key.part().value())));
    }
    branches
        .subList(0, branches.size() - 1)
        .forEach(branch -> relations.refuseLimit(branch.syntax()));
    Query.Select last = branches.get(branches.size() - 1).syntax();
    Integer limit = last.limit();
    return new Selection(
        known(shown.project(items)),
        last.emit() != Query.Emit.UNSTATED,
        limit == null ? OptionalLong.empty() : OptionalLong.of(limit));
  }

  /** Reads a TIMESTAMP column of this shape as epoch milliseconds. */
  public Expr eventTime(Source.TimestampColumn timestamp, Shape shape, Span span) {
    return Scans.eventTime(timestamp, shape, span, context);
  }

  /** An expression of INSERT ... VALUES, as a value of its column's type. */
  public Expr constant(Expression value, SqlType type) {
    Columns none = new Columns("", "VALUES", List.of());
    return new RowScope(context, none, "VALUES").typer().assign(value, type);
  }

  /** Whether the query asks for a result without a key, by {@code PARTITION BY NULL}. */
  public static boolean dropsKey(Query query) {
    return query instanceof Query.Select select && SelectPlanner.dropsKey(select);
  }

  private Project known(Project rows) {
    if (context.isShapeLost()) {
      throw Mistakes.alreadyReported();
    }
    return rows;
  }

  /** The one branch, or every column of the union of several. */
  private static Selected united(List<Selected> branches) {
    Selected first = branches.get(0);
    if (branches.size() == 1) {
      return first;
    }
    Input union = Subqueries.of(branches, "");
    List<Item> items = new ArrayList<>();
    for (Item item : first.items()) {
      items.add(item.withValue(union.columns().all().get(items.size()).column()));
    }
    List<Selected.Key> key = new ArrayList<>();
    for (KeyPart part : union.key()) {
      key.add(new Selected.Key(part, first.key().get(key.size()).items().subList(0, 1)));
    }
    return new Selected(
        union.node(), items, key, union.partitioning(), union.time(), first.syntax());
  }
}
