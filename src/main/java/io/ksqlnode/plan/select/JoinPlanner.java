package io.ksqlnode.plan.select;

import static io.ksqlnode.plan.select.Mistakes.refusal;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.node.Filter;
import io.ksqlnode.plan.node.Join;
import io.ksqlnode.plan.node.Join.Partitioning;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.plan.node.Project;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.plan.select.JoinCondition.Equality;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.Relation;
import io.ksqlnode.type.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Plans one JOIN. */
final class JoinPlanner {
  private final Relation.Join syntax;
  private final Input left;
  private final Input right;
  private final Context context;

  JoinPlanner(Relation.Join syntax, Input left, Input right, Context context) {
    this.syntax = syntax;
    this.left = left;
    this.right = right;
    this.context = context;
  }

  Input plan() {
    checkQualifiers();
    boolean sidesKnown = !context.isShapeLost();
    Optional<JoinCondition> on =
        context.require(() -> new JoinCondition(syntax.on(), left, right, context));
    return context
        .require(
            () -> {
              if (!sidesKnown) {
                throw Mistakes.alreadyReported();
              }
              JoinMethod.checkSides(syntax, left.shape(), right.shape());
              JoinCondition condition = on.orElseThrow(Mistakes::alreadyReported);
              return join(JoinMethod.choose(syntax, left, right, condition), condition);
            })
        .orElseGet(new JoinResult(left, right)::withoutKey);
  }

  private void checkQualifiers() {
    List<String> earlier = left.columns().qualifiers();
    String added = right.columns().qualifiers().get(0);
    if (added.isEmpty() || earlier.contains("")) {
      Span span = (added.isEmpty() ? syntax.right() : syntax.left()).span();
      throw refusal("missing-alias", "a sub-query in a join needs a name", span, "add AS name");
    }
    if (earlier.contains(added)) {
      throw refusal(
          "duplicate-alias",
          "FROM has two sources called " + added,
          syntax.right().span(),
          "give each its own alias, as in FROM clicks a JOIN clicks b");
    }
  }

  private Input join(JoinMethod method, JoinCondition on) {
    Join.Type type = JoinMethod.typeOf(syntax);
    Join.Side lefts = side(left, method.operands(Equality::left));
    Join.Side rights = side(right, method.operands(Equality::right));
    String role = context.role("join", right.node());
    Join join = new Join(lefts, rights, role, type, method.strategy(), null);
    List<Expr> rest = on.beyond(method.keys(), join);
    PlanNode node = join;
    if (!rest.isEmpty() && type == Join.Type.FULL && left.shape().isTable()) {
      throw refusal(
          "join-condition",
          "a FULL JOIN of tables takes no condition but the equality of their keys",
          syntax.on().span(),
          "two rows that failed it would need the same key; move it to WHERE");
    }
    if (!rest.isEmpty()) {
      // For an inner join the two mean the same, and a filter can be pushed below it.
      node =
          type == Join.Type.INNER
              ? new Filter(join, Expr.and(rest))
              : new Join(lefts, rights, role, type, method.strategy(), Expr.and(rest));
    }
    return new JoinResult(left, right).of(node, join, method);
  }

  /** A side, with a column for each of its keys. */
  private static Join.Side side(Input input, List<Expr> keys) {
    boolean keyed = input.hasKey(keys);
    Shape shape = input.shape();
    List<Expr> expressions = new ArrayList<>(shape.readFirst(shape.columns().size()));
    List<Field> fields = new ArrayList<>(shape.columns());
    List<Integer> keyColumns = new ArrayList<>();
    for (int i = 0; i < keys.size(); i++) {
      Expr key = keyed ? input.key().get(i).value() : keys.get(i);
      if (key instanceof Expr.Column column) {
        keyColumns.add(column.index());
      } else {
        keyColumns.add(fields.size());
        expressions.add(key);
        fields.add(new Field("JOIN_KEY_" + i, key.type()));
      }
    }
    PlanNode node =
        fields.size() == shape.columns().size()
            ? input.node()
            : new Project(input.node(), expressions, shape.withColumns(fields));
    return new Join.Side(node, keyColumns, keyed ? input.partitioning() : Partitioning.NONE);
  }
}
