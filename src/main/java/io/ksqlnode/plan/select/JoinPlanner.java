package io.ksqlnode.plan.select;

import static io.ksqlnode.plan.select.Mistakes.refusal;
import static java.util.stream.Collectors.joining;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.node.Filter;
import io.ksqlnode.plan.node.Join;
import io.ksqlnode.plan.node.Join.Partitioning;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.plan.node.Project;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.plan.select.JoinCondition.Equality;
import io.ksqlnode.plan.select.JoinCondition.Operand;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.sql.tree.Relation;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Plans one JOIN, and works out which of the sides' columns can stand for its key. */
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
        .orElseGet(this::withoutKey);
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
    return named(node, join, keyOf(join, method));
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
  private Input named(PlanNode node, Join join, List<Spellings> spellings) {
    Shape shape = join.shape();
    Columns columns = columnsOf(join);
    Aliases aliases = new Aliases(columns.names());
    List<Binding> joinKeys = new ArrayList<>();
    List<KeyPart> key = new ArrayList<>();
    for (Spellings part : spellings) {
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
  private Input withoutKey() {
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
