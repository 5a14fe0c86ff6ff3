package io.ksqlnode.sql.tree;

import static io.ksqlnode.sql.tree.Printer.duration;
import static io.ksqlnode.sql.tree.Printer.list;
import static io.ksqlnode.sql.tree.Printer.name;
import static io.ksqlnode.sql.tree.Printer.optional;
import static io.ksqlnode.sql.tree.Printer.when;
import static java.util.stream.Collectors.joining;

import io.ksqlnode.sql.tree.ExpressionPrinter.Level;
import java.util.List;

/** Prints a query and its clauses. */
final class QueryPrinter {
  private QueryPrinter() {}

  static String print(Query query) {
    if (query instanceof Query.UnionAll union) {
      return union.branches().stream().map(QueryPrinter::branch).collect(joining(" UNION ALL "));
    } else if (query instanceof Query.With with) {
      return "WITH "
          + list(with.definitions(), named -> name(named.name()) + " AS " + enclosed(named.query()))
          + " "
          + (with.body() instanceof Query.With ? enclosed(with.body()) : print(with.body()));
    }
    return select((Query.Select) query);
  }

  private static String branch(Query query) {
    return query instanceof Query.Select ? print(query) : enclosed(query);
  }

  private static String enclosed(Query query) {
    return "(" + print(query) + ")";
  }

  private static String select(Query.Select select) {
    return "SELECT "
        + list(select.items(), QueryPrinter::item)
        + " FROM "
        + relation(select.from())
        + optional(" WINDOW ", select.window(), QueryPrinter::window)
        + optional(" WHERE ", select.where(), Printer::print)
        + keys(" GROUP BY ", select.groupBy())
        + keys(" PARTITION BY ", select.partitionBy())
        + optional(" HAVING ", select.having(), Printer::print)
        + when(select.emit() != Query.Emit.UNSTATED, " EMIT " + select.emit())
        + optional(" LIMIT ", select.limit(), String::valueOf);
  }

  private static String keys(String clause, List<Expression> keys) {
    return when(
        !keys.isEmpty(), clause + list(keys, key -> ExpressionPrinter.at(Level.CONCAT, key)));
  }

  private static String item(SelectItem item) {
    if (item instanceof SelectItem.Single single) {
      return Printer.print(single.expression()) + optional(" AS ", single.alias(), Printer::name);
    } else if (item instanceof SelectItem.AllFields fields) {
      return ExpressionPrinter.at(Level.PRIMARY, fields.struct()) + "->*";
    }
    return optional("", ((SelectItem.AllColumns) item).source(), source -> name(source) + ".")
        + "*";
  }

  private static String relation(Relation relation) {
    if (relation instanceof Relation.Source source) {
      return name(source.name()) + optional(" AS ", source.alias(), Printer::name);
    } else if (relation instanceof Relation.Subquery subquery) {
      return enclosed(subquery.query()) + optional(" AS ", subquery.alias(), Printer::name);
    }
    Relation.Join join = (Relation.Join) relation;
    return relation(join.left())
        + " "
        + join.type()
        + " JOIN "
        + relation(join.right())
        + optional(" WITHIN ", join.within(), QueryPrinter::within)
        + " ON "
        + Printer.print(join.on());
  }

  private static String within(Relation.Within within) {
    String bounds =
        within.before().equals(within.after())
            ? duration(within.before())
            : "(" + duration(within.before()) + ", " + duration(within.after()) + ")";
    return bounds + optional(" GRACE PERIOD ", within.grace(), Printer::duration);
  }

  private static String window(Window window) {
    return window.kind()
        + " ("
        + when(window.kind() != Window.Kind.SESSION, "SIZE ")
        + duration(window.size())
        + when(window.kind() == Window.Kind.HOPPING, ", ADVANCE BY " + duration(window.advance()))
        + optional(", RETENTION ", window.retention(), Printer::duration)
        + optional(", GRACE PERIOD ", window.grace(), Printer::duration)
        + ")";
  }
}
