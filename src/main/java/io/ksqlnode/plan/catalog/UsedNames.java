package io.ksqlnode.plan.catalog;

import io.ksqlnode.sql.tree.Query;
import io.ksqlnode.sql.tree.Relation;
import io.ksqlnode.sql.tree.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The streams and tables that a statement names, other than one that it creates. */
final class UsedNames {
  private final List<String> found = new ArrayList<>();

  private UsedNames() {}

  static List<String> in(Statement statement) {
    UsedNames used = new UsedNames();
    if (statement instanceof Statement.CreateAs create) {
      used.add(create.query(), Set.of());
    } else if (statement instanceof Statement.InsertInto insert) {
      used.found.add(insert.target().text());
      used.add(insert.query(), Set.of());
    } else if (statement instanceof Statement.InsertValues insert) {
      used.found.add(insert.target().text());
    } else if (statement instanceof Statement.AlterSource alter) {
      used.found.add(alter.name().text());
    }
    return used.found;
  }

  private void add(Query query, Set<String> hidden) {
    if (query instanceof Query.Select select) {
      add(select.from(), hidden);
    } else if (query instanceof Query.UnionAll union) {
      union.branches().forEach(branch -> add(branch, hidden));
    } else if (query instanceof Query.With with) {
      Set<String> inner = new HashSet<>(hidden);
      for (Query.Named named : with.definitions()) {
        add(named.query(), inner);
        inner.add(named.name().text());
      }
      add(with.body(), inner);
    }
  }

  private void add(Relation relation, Set<String> hidden) {
    if (relation instanceof Relation.Join join) {
      add(join.left(), hidden);
      add(join.right(), hidden);
    } else if (relation instanceof Relation.Subquery subquery) {
      add(subquery.query(), hidden);
    } else if (relation instanceof Relation.Source source
        && !hidden.contains(source.name().text())) {
      found.add(source.name().text());
    }
  }
}
