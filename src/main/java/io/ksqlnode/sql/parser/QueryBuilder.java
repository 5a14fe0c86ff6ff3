package io.ksqlnode.sql.parser;

import static io.ksqlnode.sql.parser.Lexeme.span;
import static io.ksqlnode.sql.parser.Literals.duration;
import static io.ksqlnode.sql.parser.Literals.name;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.Query;
import io.ksqlnode.sql.tree.Relation;
import io.ksqlnode.sql.tree.Relation.JoinType;
import io.ksqlnode.sql.tree.SelectItem;
import io.ksqlnode.sql.tree.Window;
import java.time.Duration;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ParseTree;
import org.jspecify.annotations.Nullable;

/** Builds a query and its clauses. */
final class QueryBuilder {
  static final int MAX_JOINS = 100;

  private final ExpressionBuilder expressions = new ExpressionBuilder();

  Query build(SqlParser.QueryContext query) {
    List<Query.Named> definitions =
        query.definition().stream()
            .map(named -> new Query.Named(name(named.name()), build(named.query())))
            .toList();
    List<Query> branches =
        query.branch().stream()
            .map(
                branch -> branch.select() == null ? build(branch.query()) : select(branch.select()))
            .toList();
    Query body =
        branches.size() == 1
            ? branches.get(0)
            : new Query.UnionAll(branches, span(query.branch(0)).to(span(query)));
    return definitions.isEmpty() ? body : new Query.With(definitions, body, span(query));
  }

  private Query select(SqlParser.SelectContext select) {
    if (select.partitionBy().size() > 1) {
      throw SyntaxErrors.at(span(select.partitionBy(1)), "PARTITION BY is given twice").exception();
    }
    return new Query.Select(
        select.item().stream().map(this::item).toList(),
        from(select),
        select.window() == null ? null : window(select.window()),
        expressions.optional(select.where),
        select.groupBy == null ? List.of() : keys(select.groupBy),
        select.partitionBy().isEmpty() ? List.of() : keys(select.partitionBy(0).keys()),
        expressions.optional(select.having),
        emit(select),
        limit(select.limit()),
        span(select));
  }

  private static Query.Emit emit(SqlParser.SelectContext select) {
    if (select.EMIT() == null) {
      return Query.Emit.UNSTATED;
    }
    return select.FINAL() == null ? Query.Emit.CHANGES : Query.Emit.FINAL;
  }

  static @Nullable Integer limit(SqlParser.@Nullable LimitContext limit) {
    return limit == null ? null : Literals.integer(limit.getStop());
  }

  private SelectItem item(SqlParser.ItemContext item) {
    if (item.alias() == null && item.getStop().getText().equals("*")) {
      ParseTree inner = innermost(item);
      if (inner instanceof SqlParser.StarContext) {
        return new SelectItem.AllColumns(null, span(item));
      } else if (inner instanceof SqlParser.ReferenceContext reference) {
        return new SelectItem.AllColumns(name(reference.name(0)), span(item));
      } else if (inner instanceof SqlParser.OperandContext operand && operand.signs.isEmpty()) {
        List<SqlParser.SuffixContext> suffixes = operand.suffix();
        return new SelectItem.AllFields(
            expressions.operand(operand, suffixes.subList(0, suffixes.size() - 1)), span(item));
      }
    }
    return new SelectItem.Single(
        expressions.build(item.expression()), alias(item.alias()), span(item));
  }

  /** Skips the rules that only pass on a single operand. */
  private static ParserRuleContext innermost(ParserRuleContext rule) {
    return rule.getChildCount() == 1 && rule.getChild(0) instanceof ParserRuleContext only
        ? innermost(only)
        : rule;
  }

  private List<Expression> keys(SqlParser.KeysContext keys) {
    return innermost(keys) instanceof SqlParser.ParenthesizedContext list
        ? expressions.all(list.expression())
        : expressions.all(keys.value());
  }

  private static @Nullable Name alias(SqlParser.@Nullable AliasContext alias) {
    return alias == null ? null : name(alias.name() == null ? alias.plainName() : alias.name());
  }

  private Relation from(SqlParser.SelectContext select) {
    if (select.join().size() > MAX_JOINS) {
      String message = "a query can have " + MAX_JOINS + " joins";
      throw Diagnostic.error("too-deep", message, span(select.join(MAX_JOINS))).exception();
    }
    Relation left = relation(select.relation());
    for (SqlParser.JoinContext join : select.join()) {
      left =
          new Relation.Join(
              joinType(join),
              left,
              relation(join.relation()),
              join.within() == null ? null : within(join.within()),
              expressions.build(join.expression()),
              span(join));
    }
    return left;
  }

  private Relation relation(SqlParser.RelationContext relation) {
    Name alias = alias(relation.alias());
    return relation.query() == null
        ? new Relation.Source(name(relation.name()), alias, span(relation))
        : new Relation.Subquery(build(relation.query()), alias, span(relation));
  }

  private static JoinType joinType(SqlParser.JoinContext join) {
    return switch (join.getStart().getType()) {
      case SqlLexer.LEFT -> JoinType.LEFT;
      case SqlLexer.RIGHT -> JoinType.RIGHT;
      case SqlLexer.FULL -> JoinType.FULL;
      default -> JoinType.INNER;
    };
  }

  private static Relation.Within within(SqlParser.WithinContext within) {
    Duration before = duration(within.duration(0));
    Duration after = within.duration().size() == 1 ? before : duration(within.duration(1));
    return new Relation.Within(before, after, grace(within.grace()), span(within));
  }

  private static Window window(SqlParser.WindowContext window) {
    Duration size = duration(window.size);
    Window.Kind kind = window.SESSION() == null ? Window.Kind.TUMBLING : Window.Kind.SESSION;
    return new Window(
        window.advance == null ? kind : Window.Kind.HOPPING,
        size,
        window.advance == null ? size : duration(window.advance),
        Literals.optionalDuration(window.retention),
        grace(window.grace()),
        span(window));
  }

  private static @Nullable Duration grace(SqlParser.@Nullable GraceContext grace) {
    return grace == null ? null : duration(grace.duration());
  }
}
