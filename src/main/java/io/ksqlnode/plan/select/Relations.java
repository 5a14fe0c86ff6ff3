package io.ksqlnode.plan.select;

import static io.ksqlnode.plan.select.Mistakes.refusal;

import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.Query;
import io.ksqlnode.sql.tree.Relation;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Walks a query's WITH, UNION ALL and FROM clauses, and has each SELECT and JOIN in them planned.
 */
final class Relations {
  /** Each use of a name from a WITH is planned afresh, so a short text could ask for very many. */
  private static final int MAX_RELATIONS = 256;

  /** A name from a WITH, and those that its query can use. */
  private record Definition(Query query, Map<String, Definition> visible) {}

  private final Context context;
  private final Set<Span> used = new HashSet<>();
  private int relations;

  Relations(Context context) {
    this.context = context;
  }

  /** Each SELECT whose rows the query gives. */
  List<Selected> branches(Query query, boolean forPerson) {
    return branches(query, Map.of(), forPerson);
  }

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

  void refuseLimit(Query.Select select) {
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
