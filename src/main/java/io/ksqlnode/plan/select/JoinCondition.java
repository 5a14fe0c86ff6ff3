package io.ksqlnode.plan.select;

import static io.ksqlnode.plan.select.Mistakes.refusal;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.expression.ExpressionTyper;
import io.ksqlnode.plan.node.Join;
import io.ksqlnode.sql.tree.BinaryOperator;
import io.ksqlnode.sql.tree.Expression;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** An ON clause, split into equalities between the two sides and whatever else it asks. */
final class JoinCondition {
  /** An expression over the left side's row that must equal one over the right side's. */
  record Equality(Operand left, Operand right, Expression syntax) {
    boolean hasOneType() {
      return left.value().type().equals(right.value().type());
    }

    /** Refuses an equality that cannot be a join's key. */
    void checkAsKey() {
      if (!hasOneType()) {
        String message = "a join's keys must have one type, but %s is %s and %s is %s";
        throw refusal(
            "join-key-type",
            message.formatted(left, left.value().type(), right, right.value().type()),
            syntax.span(),
            "write CAST(" + left + " AS " + right.value().type() + ")");
      }
      KeyPart.checkType(left.value().type(), syntax.span());
    }
  }

  /** One side of an equality. */
  record Operand(Expr value, Expression syntax) {
    @Override
    public String toString() {
      return syntax.span().text();
    }
  }

  private final ExpressionTyper typer;
  private final int leftWidth;
  private final List<Expression> conjuncts = new ArrayList<>();
  private final List<Equality> equalities = new ArrayList<>();

  JoinCondition(Expression on, Input left, Input right, Context context) {
    leftWidth = left.shape().columns().size();
    Columns both = Columns.joined(left.columns(), 0, right.columns(), leftWidth);
    typer = new RowScope(context, both, "ON").typer();
    split(on);
    boolean valid = true;
    for (Expression conjunct : conjuncts) {
      valid &= examine(conjunct, context);
    }
    if (!valid) {
      throw Mistakes.alreadyReported();
    }
    if (equalities.isEmpty()) {
      throw refusal(
          "join-condition",
          "ON needs an equality between the two sides of the join",
          on.span(),
          "write one such as a.id = b.id, and add any other condition with AND");
    }
  }

  List<Equality> equalities() {
    return equalities;
  }

  /** An equality for each part of a side's key, in its order; none unless every part has one. */
  List<Equality> covering(List<KeyPart> key, Function<Equality, Operand> side) {
    List<Equality> found = new ArrayList<>();
    for (KeyPart part : key) {
      equalities.stream()
          .filter(equality -> part.equivalents().contains(side.apply(equality).value()))
          .findFirst()
          .ifPresent(found::add);
    }
    return found.size() == key.size() ? found : List.of();
  }

  /** The conditions other than these keys, over the columns of a join that is made on them. */
  List<Expr> beyond(List<Equality> keys, Join join) {
    int leftOffset = join.leftOffset();
    int rightOffset = join.rightOffset() - leftWidth;
    List<Expr> rest = new ArrayList<>();
    for (Expression conjunct : conjuncts) {
      if (keys.stream().noneMatch(key -> key.syntax().equals(conjunct))) {
        rest.add(
            typer
                .condition(conjunct)
                .replaceColumns(
                    old -> old.shifted(old.index() < leftWidth ? leftOffset : rightOffset)));
      }
    }
    return rest;
  }

  private void split(Expression condition) {
    if (condition instanceof Expression.Binary and && and.operator() == BinaryOperator.AND) {
      split(and.left());
      split(and.right());
    } else {
      conjuncts.add(condition);
    }
  }

  /** Keeps the conjunct if it is an equality of the two sides. Returns whether it is valid. */
  private boolean examine(Expression conjunct, Context context) {
    if (!(conjunct instanceof Expression.Binary equal)
        || equal.operator() != BinaryOperator.EQUAL) {
      return context.attempt(() -> typer.condition(conjunct)).isPresent();
    }
    Optional<Operand> first = context.attempt(() -> operand(equal.left()));
    Optional<Operand> second = context.attempt(() -> operand(equal.right()));
    if (first.isEmpty() || second.isEmpty()) {
      return false;
    }
    keepIfAcross(first.get(), second.get(), conjunct);
    keepIfAcross(second.get(), first.get(), conjunct);
    return true;
  }

  private Operand operand(Expression syntax) {
    return new Operand(typer.type(syntax), syntax);
  }

  private void keepIfAcross(Operand left, Operand right, Expression syntax) {
    BitSet lefts = left.value().columns();
    if (!lefts.isEmpty()
        && lefts.length() <= leftWidth
        && right.value().columns().nextSetBit(0) >= leftWidth) {
      Operand own = new Operand(right.value().shifted(-leftWidth), right.syntax());
      equalities.add(new Equality(left, own, syntax));
    }
  }
}
