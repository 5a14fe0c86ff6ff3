package io.ksqlnode.plan.classic;

import static io.ksqlnode.plan.select.Mistakes.refusal;

import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.select.Names;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.Relation;
import io.ksqlnode.type.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The sources of a classic FROM clause, and its joins, which are all on text keys. */
final class ClassicFrom {
  /** A column of one of the sources. */
  record Found(ClassicSource owner, String name) {
    boolean isKey() {
      return owner.isKey(name);
    }
  }

  private final List<ClassicSource> sources = new ArrayList<>();

  ClassicFrom(Relation from, Names names) {
    add(from, names);
  }

  List<ClassicSource> sources() {
    return sources;
  }

  boolean isJoin() {
    return sources.size() > 1;
  }

  /** The column that an expression names, if it is one. The planner reports any that is wrong. */
  Optional<Found> find(Expression expression) {
    if (!(expression instanceof Expression.Column column)) {
      return Optional.empty();
    }
    Name qualifier = column.source();
    List<ClassicSource> owners =
        owners(column.name().text()).stream()
            .filter(owner -> qualifier == null || owner.qualifier().equals(qualifier.text()))
            .toList();
    return owners.size() == 1
        ? Optional.of(new Found(owners.get(0), column.name().text()))
        : Optional.empty();
  }

  /** What a selected column is called: its source tells it from a namesake. */
  String label(Found column) {
    boolean clashes = isJoin() && owners(column.name()).size() > 1;
    return clashes ? column.owner().qualifier() + "_" + column.name() : column.name();
  }

  /** A column as a value. */
  Expression value(Expression.Column column) {
    return find(column)
        .filter(found -> found.name().equals(ClassicSource.ROWKEY.name()))
        .map(found -> found.owner().keyText(column.span()))
        .orElse(column);
  }

  /** The clause with the first equality of each ON turned into one of keys. */
  Relation rewrite(Relation from, ExpressionRewrite expressions) {
    if (!(from instanceof Relation.Join join)) {
      return from;
    }
    return new Relation.Join(
        join.type(),
        rewrite(join.left(), expressions),
        join.right(),
        join.within(),
        condition(join.on(), join, expressions),
        join.span());
  }

  /** The column of the result that is a copy of its key, if any is sure to be. */
  Optional<Found> keyCopy(Relation from) {
    if (!(from instanceof Relation.Join join)) {
      return copyOf(sources.get(0));
    }
    if (join.type() == Relation.JoinType.FULL
        || join.type() == Relation.JoinType.RIGHT
        || !(join.on() instanceof Expression.Binary equal)) {
      return Optional.empty();
    }
    return Stream.of(equal.left(), equal.right())
        .flatMap(side -> find(side).stream())
        .filter(found -> !isRightOf(join, found))
        .findFirst()
        .flatMap(found -> found.isKey() ? copyOf(found.owner()) : Optional.of(found));
  }

  private static Optional<Found> copyOf(ClassicSource source) {
    return source.keyColumn().map(name -> new Found(source, name));
  }

  private Expression condition(Expression on, Relation.Join join, ExpressionRewrite expressions) {
    if (!(on instanceof Expression.Binary binary)) {
      return expressions.apply(on);
    }
    Expression left = binary.left();
    Expression right = binary.right();
    return switch (binary.operator()) {
      case AND ->
          new Expression.Binary(
              binary.operator(),
              condition(left, join, expressions),
              expressions.apply(right),
              on.span());
      case EQUAL ->
          new Expression.Binary(
              binary.operator(),
              key(left, join, expressions),
              key(right, join, expressions),
              on.span());
      default -> expressions.apply(on);
    };
  }

  private Expression key(Expression side, Relation.Join join, ExpressionRewrite expressions) {
    Found found = find(side).orElse(null);
    if (found == null) {
      return Syntax.cast(expressions.apply(side), SqlType.STRING);
    }
    Source source = found.owner().source();
    if (found.isKey()) {
      boolean mayLackKey =
          join.within() != null
              && source.window() == null
              && !found.name().equals(ClassicSource.ROWKEY.name());
      return mayLackKey
          ? found.owner().keyOrCopy((Expression.Column) side)
          : found.owner().rawKey(side.span());
    }
    if (source.isTable() && (isRightOf(join, found) || sources.get(0).source().isTable())) {
      throw refusal(
          "join-key",
          "the table " + source.name() + " is joined on " + found.name() + ", which is not its key",
          side.span(),
          "if its records have that key, declare it WITH (KEY='"
              + found.name()
              + "'), or join on ROWKEY");
    }
    return Syntax.cast(side, SqlType.STRING);
  }

  private static boolean isRightOf(Relation.Join join, Found column) {
    return join.right() instanceof Relation.Source right
        && right.qualifier().equals(column.owner().qualifier());
  }

  private List<ClassicSource> owners(String column) {
    return sources.stream().filter(source -> source.has(column)).toList();
  }

  private void add(Relation relation, Names names) {
    if (relation instanceof Relation.Join join) {
      add(join.left(), names);
      add(join.right(), names);
      return;
    }
    if (!(relation instanceof Relation.Source named)) {
      throw ClassicDialect.modernOnly("a sub-query", relation.span());
    }
    sources.add(new ClassicSource(named.qualifier(), ClassicDialect.source(named.name(), names)));
  }
}
