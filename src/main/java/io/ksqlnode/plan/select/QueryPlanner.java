package io.ksqlnode.plan.select;

import static io.ksqlnode.plan.select.Mistakes.refusal;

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
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.Query;
import io.ksqlnode.sql.tree.Relation;
import io.ksqlnode.type.SqlType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/**
 * Plans one query. Mistakes go to the diagnostics, and planning carries on to find the rest. If
 * they leave the result's columns or key unknown, it throws a {@link DiagnosticException}.
 */
public final class QueryPlanner {
  /** Each use of a name from a WITH is planned afresh, so a short text could ask for very many. */
  private static final int MAX_RELATIONS = 256;

  /** A name from a WITH, and those that its query can use. */
  private record Definition(Query query, Map<String, Definition> visible) {}

  private final Context context;
  private final Set<Span> used = new HashSet<>();
  private int relations;

  public QueryPlanner(
      Names names, FunctionCatalog functions, Settings settings, Diagnostics diagnostics) {
    this.context = new Context(names, functions, settings, diagnostics);
  }

  /** The rows of a persistent query. A column with a mistake in it has the type NULL. */
  public Project persistent(Query query) {
    List<Selected> branches = branches(query, Map.of(), false);
    if (branches.size() > 1) {
      SinkRows.checkKey(branches.get(0), context);
    }
    return known(SinkRows.of(united(branches), context));
  }

  /** The same for a SELECT that need not select its key, and whose items are all values. */
  public Project withImplicitKey(Query query) {
    Selected selected = united(branches(query, Map.of(), false));
    SinkRows.checkValues(selected, selected.items(), context);
    return known(selected.project(selected.items()));
  }

  /** The rows of a SELECT that a person runs. Its last branch has the EMIT and the LIMIT. */
  public Selection interactive(Query query) {
    List<Selected> branches = branches(query, Map.of(), true);
    Selected selected = united(branches);
    Selected shown = selected.node().shape().isTable() ? selected : selected.withoutKey();
    List<Item> items = new ArrayList<>(selected.items());
    for (Selected.Key key : selected.key()) {
      key.items().forEach(i -> items.set(i, items.get(i).withValue(key.part().value())));
    }
    branches.subList(0, branches.size() - 1).forEach(branch -> refuseLimit(branch.syntax()));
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

  /** Each SELECT whose rows the query gives. */
  private List<Selected> branches(Query query, Map<String, Definition> visible, boolean forPerson) {
    if (query instanceof Query.With with) {
      Map<String, Definition> inner = define(with, visible);
      List<Selected> body = branches(with.body(), inner, forPerson);
      checkUnused(with, inner);
      return body;
    }
    if (query instanceof Query.UnionAll union) {
      List<Optional<List<Selected>>> all =
          union.branches().stream()
              .map(branch -> context.require(() -> branches(branch, visible, forPerson)))
              .toList();
      if (context.isShapeLost()) {
        throw Mistakes.alreadyReported();
      }
      return all.stream().flatMap(Optional::stream).flatMap(List::stream).toList();
    }
    Query.Select select = (Query.Select) query;
    if (!forPerson) {
      refuseLimit(select);
    }
    return List.of(
        new SelectPlanner(context, select, forPerson).plan(from(select.from(), visible)));
  }

  private void refuseLimit(Query.Select select) {
    if (select.limit() != null) {
      context.report(
          "invalid-limit",
          "LIMIT can stand only at the end of a SELECT that `ksql-node query` runs",
          select.span(),
          "take it out");
    }
  }

  private Map<String, Definition> define(Query.With with, Map<String, Definition> outer) {
    Map<String, Definition> visible = new HashMap<>(outer);
    Set<String> own = new HashSet<>();
    for (Query.Named named : with.definitions()) {
      Name name = named.name();
      count(name.span());
      if (!own.add(name.text())) {
        throw refusal(
            "duplicate-alias", "WITH names " + name + " twice", name.span(), "rename one of them");
      }
      visible.put(name.text(), new Definition(named.query(), Map.copyOf(visible)));
    }
    return visible;
  }

  /** Later ones come first, since they may use earlier ones. */
  private void checkUnused(Query.With with, Map<String, Definition> visible) {
    for (int i = with.definitions().size() - 1; i >= 0; i--) {
      Name name = with.definitions().get(i).name();
      Definition definition = Objects.requireNonNull(visible.get(name.text()));
      if (!used.contains(definition.query().span())) {
        context.aside(() -> subquery(definition, name.text()));
      }
    }
  }

  private Input from(Relation relation, Map<String, Definition> visible) {
    if (relation instanceof Relation.Join join) {
      Input left = from(join.left(), visible);
      return new JoinPlanner(join, left, from(join.right(), visible), context).plan();
    }
    count(relation.span());
    if (relation instanceof Relation.Subquery subquery) {
      Name alias = subquery.alias();
      return subquery(new Definition(subquery.query(), visible), alias == null ? "" : alias.text());
    }
    Relation.Source source = (Relation.Source) relation;
    String qualifier = source.qualifier();
    Definition definition = visible.get(source.name().text());
    if (definition != null) {
      return subquery(definition, qualifier);
    }
    return context
        .require(() -> Scans.of(context.names().source(source.name()), qualifier, context))
        .orElseGet(() -> Input.unknown(qualifier));
  }

  private Input subquery(Definition definition, String qualifier) {
    used.add(definition.query().span());
    return context
        .require(
            () ->
                Subqueries.of(branches(definition.query(), definition.visible(), false), qualifier))
        .map(input -> context.isShapeLost() ? input.incomplete() : input)
        .orElseGet(() -> Input.unknown(qualifier));
  }

  private void count(Span span) {
    if (++relations == MAX_RELATIONS + 1) {
      context.report(
          "query-too-large",
          "a query can have at most " + MAX_RELATIONS + " sources and sub-queries",
          span,
          "split it into several queries");
    }
    if (relations > MAX_RELATIONS) {
      throw Mistakes.alreadyReported();
    }
  }
}
