package io.ksqlnode.plan.select;

import static io.ksqlnode.plan.select.Mistakes.refusal;
import static java.util.stream.Collectors.joining;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.node.Join;
import io.ksqlnode.plan.node.KeyWindow;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.plan.select.JoinCondition.Equality;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.Relation;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.Kind;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/**
 * How two inputs are joined, and on which of the equalities.
 *
 * @param resultKeys how many of the keys, from the first, make up the key of the result
 */
record JoinMethod(Join.Strategy strategy, List<Equality> keys, int resultKeys) {

  /** Refuses sides that cannot be joined so, whatever the condition. */
  static void checkSides(Relation.Join join, Shape left, Shape right) {
    Span span = join.right().span();
    Relation.Within within = join.within();
    if (left.isTable() && !right.isTable()) {
      throw refusal(
          "join-order",
          "a table cannot be joined to a stream on its right",
          span,
          "put the stream first: FROM stream JOIN table");
    }
    if (within != null && right.isTable()) {
      throw refusal(
          "join-within", "WITHIN is for a join of two streams", within.span(), "take it out");
    }
    if (!left.isTable() && right.isTable() && typeOf(join).keepsRight()) {
      throw refusal(
          "join-type",
          "a stream and a table have no " + join.type() + " JOIN",
          span,
          "use JOIN or LEFT JOIN: only the stream's records give results");
    }
    if (!windowOf(left).equals(windowOf(right))) {
      throw refusal(
          "join-window",
          "one side's key has " + windowOf(left) + " and the other's has " + windowOf(right),
          span,
          "join sources that are windowed alike");
    }
  }

  static JoinMethod choose(Relation.Join join, Input left, Input right, JoinCondition on) {
    JoinMethod method =
        right.shape().isTable()
            ? withTable(join, left, right, on)
            : ofStreams(join, left, right, on);
    method.keys.forEach(Equality::checkAsKey);
    boolean onBothKeys =
        left.hasKey(method.operands(Equality::left))
            && right.hasKey(method.operands(Equality::right));
    if (left.shape().window() != null && !onBothKeys) {
      throw refusal(
          "join-window",
          "windowed sources can be joined only on their keys",
          join.on().span(),
          "make their key columns equal in ON");
    }
    return method;
  }

  static Join.Type typeOf(Relation.Join join) {
    return Join.Type.valueOf(join.type().name());
  }

  List<Expr> operands(Function<Equality, JoinCondition.Operand> side) {
    return keys.stream().map(side).map(JoinCondition.Operand::value).toList();
  }

  /** Prefers a key that a side already has, which spares it a repartition. */
  private static JoinMethod ofStreams(
      Relation.Join join, Input left, Input right, JoinCondition on) {
    Join.Strategy strategy = window(join);
    for (List<Equality> keys :
        List.of(
            on.covering(left.key(), Equality::left), on.covering(right.key(), Equality::right))) {
      if (!keys.isEmpty() && keys.stream().allMatch(Equality::hasOneType)) {
        return new JoinMethod(strategy, keys, keys.size());
      }
    }
    List<Equality> usable =
        on.equalities().stream()
            .filter(
                each -> each.hasOneType() && !SqlType.holds(each.left().value().type(), Kind.MAP))
            .toList();
    return new JoinMethod(strategy, usable.isEmpty() ? on.equalities() : usable, 1);
  }

  private static Join.Strategy window(Relation.Join join) {
    Relation.Within within = join.within();
    if (within == null) {
      throw refusal(
          "join-within",
          "a join of two streams needs WITHIN",
          join.right().span(),
          "say how far apart two records may be, as in WITHIN 1 HOUR GRACE PERIOD 5 MINUTES");
    }
    long before = Windows.millis(within.before());
    long after = Windows.millis(within.after());
    Duration grace = within.grace();
    return grace == null
        ? new Join.StreamStream(before, after, Windows.defaultGrace(before + after), true)
        : new Join.StreamStream(before, after, Windows.millis(grace), false);
  }

  private static JoinMethod withTable(
      Relation.Join join, Input left, Input right, JoinCondition on) {
    List<Equality> keys = on.covering(right.key(), Equality::right);
    if (keys.isEmpty()) {
      String key = right.key().stream().map(KeyPart::shown).collect(joining(", "));
      throw refusal(
          "join-key",
          "the table on the right of a join must be joined on its whole primary key",
          join.on().span(),
          "its key is " + key + "; to join on another column, first GROUP BY it into a new table");
    }
    if (!left.shape().isTable()) {
      return new JoinMethod(new Join.StreamTable(), keys, keys.size());
    }
    if (left.hasKey(keys.stream().map(key -> key.left().value()).toList())) {
      return new JoinMethod(new Join.TableTable(), keys, keys.size());
    }
    checkForeignKey(join, left);
    return new JoinMethod(new Join.ForeignKey(), keys, keys.size());
  }

  private static void checkForeignKey(Relation.Join join, Input left) {
    if (left.columns().isJoin()) {
      throw refusal(
          "join-key",
          "a join on a foreign key must be the first in FROM",
          join.on().span(),
          "put it first, or put the joins before it in a sub-query");
    }
    if (typeOf(join).keepsRight()) {
      throw refusal(
          "join-type",
          "a " + join.type() + " JOIN of tables must be on the primary keys of both",
          join.on().span(),
          "a join on a foreign key is a JOIN or a LEFT JOIN");
    }
  }

  private static String windowOf(Shape shape) {
    KeyWindow window = shape.window();
    if (window == null) {
      return "no window";
    }
    return window.isSession() ? "a session window" : "a window of fixed size";
  }
}
