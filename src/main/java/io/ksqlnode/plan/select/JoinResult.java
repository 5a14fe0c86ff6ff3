package io.ksqlnode.plan.select;

import static java.util.stream.Collectors.joining;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.node.Join;
import io.ksqlnode.plan.node.Join.Partitioning;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.plan.select.JoinCondition.Equality;
import io.ksqlnode.plan.select.JoinCondition.Operand;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.type.SqlType;
import java.util.ArrayList;
import java.util.List;

/** Names the columns of a join, and works out which of them can stand for its key. */
record JoinResult(Input left, Input right) {
  /** A part of the result's key, before it is known whether any column can select it. */
  private record Spellings(List<Expr> equivalents, List<Expr> selectors) {
    Spellings() {
      this(new ArrayList<>(), new ArrayList<>());
    }

    void addAll(KeyPart part, int offset) {
      for (Expr equivalent : part.equivalents()) {
        add(equivalent.shifted(offset), part.selectors().contains(equivalent));
      }
    }

    void add(Operand operand, int offset) {
      add(operand.value().shifted(offset), operand.syntax() instanceof Expression.Column);
    }

    private void add(Expr expression, boolean selects) {
      if (!equivalents.contains(expression)) {
        equivalents.add(expression);
      }
      if (selects && !selectors.contains(expression)) {
        selectors.add(expression);
      }
    }
  }

  private List<Spellings> keyOf(Join join, JoinMethod method) {
    boolean foreign = method.strategy() instanceof Join.ForeignKey;
    boolean inherits = left.columns().isJoin() && left.hasKey(method.operands(Equality::left));
    List<Spellings> key = new ArrayList<>();
    for (int i = 0; i < (foreign ? left.key().size() : method.resultKeys()); i++) {
      Spellings spellings = new Spellings();
      key.add(spellings);
      if (foreign) {
        spellings.addAll(left.key().get(i), join.leftOffset());
      } else if (join.type() != Join.Type.FULL) {
        if (inherits) {
          spellings.addAll(left.key().get(i), join.leftOffset());
        }
        spellings.add(method.keys().get(i).left(), join.leftOffset());
        spellings.add(method.keys().get(i).right(), join.rightOffset());
      }
    }
    return key;
  }

  /** Gives the name ROWKEY to a part of the key that no column of a side can stand for. */
  Input of(PlanNode node, Join join, JoinMethod method) {
    Shape shape = join.shape();
    Columns columns = columnsOf(join);
    Aliases aliases = new Aliases(columns.names());
    List<Binding> joinKeys = new ArrayList<>();
    List<KeyPart> key = new ArrayList<>();
    for (Spellings part : keyOf(join, method)) {
      Expr.Column value = shape.read(key.size());
      List<Expr> equivalents = part.equivalents();
      if (part.selectors().isEmpty()) {
        String name = aliases.like("ROWKEY");
        joinKeys.add(new Binding("", name, value, Binding.Role.JOIN_KEY));
        key.add(new KeyPart(value, equivalents, List.of(value), true, name));
      } else {
        String shown =
            columns.all().stream()
                .filter(binding -> part.selectors().contains(binding.column()))
                .map(Binding::toString)
                .collect(joining(" or "));
        key.add(new KeyPart(value, equivalents, part.selectors(), true, shown));
      }
    }
    Partitioning partitioning =
        key.size() == shape.keyCount() ? Partitioning.RESULT_KEY : Partitioning.NONE;
    return new Input(node, columns.withJoinKeys(joinKeys), key, partitioning, shape.readLast());
  }

  private Columns columnsOf(Join join) {
    return Columns.joined(left.columns(), join.leftOffset(), right.columns(), join.rightOffset());
  }

  /** Stands in for a join that was refused, so that the rest of the query is still checked. */
  Input withoutKey() {
    Join.Side lefts = new Join.Side(left.node(), List.of(), Partitioning.NONE);
    Join.Side rights = new Join.Side(right.node(), List.of(), Partitioning.NONE);
    Join join = new Join(lefts, rights, "join", Join.Type.INNER, new Join.StreamTable(), null);
    Columns columns = columnsOf(join);
    String name = new Aliases(columns.names()).like("ROWKEY");
    Binding unknown =
        new Binding("", name, new Expr.Column(0, SqlType.NULL), Binding.Role.JOIN_KEY);
    return new Input(
        join,
        columns.withJoinKeys(List.of(unknown)),
        List.of(),
        Partitioning.NONE,
        join.shape().readLast());
  }
}
