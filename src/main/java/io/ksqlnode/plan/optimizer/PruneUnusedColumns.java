package io.ksqlnode.plan.optimizer;

import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.node.Aggregate;
import io.ksqlnode.plan.node.Explode;
import io.ksqlnode.plan.node.Filter;
import io.ksqlnode.plan.node.Join;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.plan.node.Project;
import io.ksqlnode.plan.node.Scan;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.plan.node.Union;
import io.ksqlnode.type.Field;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Reads, computes and stores only the columns and struct fields that the result depends on. Those
 * that are left keep the order of their declaration, whatever the order of the SELECT.
 */
final class PruneUnusedColumns implements PlanNode.Visitor<Pruned> {
  /** What is used of the visited node's row. A visit may add to it. */
  private final Usage used;

  private PruneUnusedColumns(Usage used) {
    this.used = used;
  }

  static PlanNode apply(PlanNode root) {
    return prune(root, Usage.everything()).node();
  }

  private static Pruned prune(PlanNode node, Usage used) {
    return node.accept(new PruneUnusedColumns(used));
  }

  @Override
  public Pruned visit(Scan scan) {
    Expr eventTime = scan.eventTime();
    if (eventTime != null) {
      used.note(eventTime);
    }
    BitSet kept = keep(scan.shape());
    List<Source.Column> columns = new ArrayList<>();
    for (int i : kept.stream().toArray()) {
      Source.Column column = scan.columns().get(i);
      Field field = new Field(column.field().name(), used.of(i).cut(column.field().type()));
      columns.add(new Source.Column(field, column.origin(), column.headerKey()));
    }
    Shape shape = reshape(scan.shape(), kept, columns.stream().map(Source.Column::field).toList());
    Pruned untimed = new Pruned(new Scan(scan.source(), columns, null, shape), kept);
    Expr time = eventTime == null ? null : untimed.translation().apply(eventTime);
    return new Pruned(new Scan(scan.source(), columns, time, shape), kept);
  }

  @Override
  public Pruned visit(Filter filter) {
    used.note(filter.condition());
    Pruned input = prune(filter.input(), used);
    Expr condition = input.translation().apply(filter.condition());
    return new Pruned(new Filter(input.node(), condition), input.kept());
  }

  @Override
  public Pruned visit(Project project) {
    BitSet kept = keep(project.shape());
    Usage below = new Usage();
    kept.stream().forEach(i -> below.note(project.expressions().get(i), used.of(i)));
    Pruned input = prune(project.input(), below);
    Function<Expr, Expr> translation = input.translation();
    List<Expr> expressions = new ArrayList<>();
    List<Field> fields = new ArrayList<>();
    for (int i : kept.stream().toArray()) {
      Expr expression = translation.apply(project.expressions().get(i));
      expressions.add(expression);
      fields.add(new Field(project.shape().columns().get(i).name(), expression.type()));
    }
    Shape shape = reshape(project.shape(), kept, fields);
    return new Pruned(new Project(input.node(), expressions, shape), kept);
  }

  /** Every call stays, since each can add rows. */
  @Override
  public Pruned visit(Explode explode) {
    int width = explode.input().shape().columns().size();
    Usage below = used.slice(0, width);
    explode.calls().forEach(below::note);
    Pruned input = prune(explode.input(), below);
    BitSet kept = (BitSet) input.kept().clone();
    kept.set(width, width + explode.calls().size());
    List<Expr> calls = explode.calls().stream().map(input.translation()).toList();
    return new Pruned(new Explode(input.node(), calls), kept);
  }

  /** Every call stays, so that what is stored does not depend on what is read. */
  @Override
  public Pruned visit(Aggregate aggregate) {
    PlanNode node = aggregate.withInputs(List.of(apply(aggregate.input())));
    BitSet kept = new BitSet();
    kept.set(0, node.shape().columns().size());
    return new Pruned(node, kept);
  }

  @Override
  public Pruned visit(Join join) {
    Expr condition = join.condition();
    if (condition != null) {
      used.note(condition);
    }
    int leftOffset = join.leftOffset();
    int rightOffset = join.rightOffset();
    Pruned left = side(join.left(), leftOffset);
    Pruned right = side(join.right(), rightOffset);
    BitSet kept = new BitSet();
    kept.set(0, leftOffset);
    left.kept().stream().forEach(i -> kept.set(leftOffset + i));
    right.kept().stream().forEach(i -> kept.set(rightOffset + i));
    kept.set(join.shape().columns().size() - 1);
    Join.Side lefts = moved(join.left(), left);
    Join.Side rights = moved(join.right(), right);
    Join plain = new Join(lefts, rights, join.role(), join.type(), join.strategy(), null);
    Expr rest = condition == null ? null : new Pruned(plain, kept).translation().apply(condition);
    return new Pruned(
        new Join(lefts, rights, join.role(), join.type(), join.strategy(), rest), kept);
  }

  /** The inputs are projections, so each is left with the same columns. Structs stay whole. */
  @Override
  public Pruned visit(Union union) {
    BitSet kept = keep(union.shape());
    kept.stream().forEach(used::useWhole);
    List<PlanNode> inputs = union.inputs().stream().map(each -> prune(each, used).node()).toList();
    return new Pruned(new Union(inputs), kept);
  }

  /** A side is stored or sent, so it also loses the columns that only its own nodes need. */
  private Pruned side(Join.Side side, int offset) {
    Shape shape = side.node().shape();
    Usage below = used.slice(offset, shape.columns().size());
    side.keyColumns().forEach(below::useWhole);
    if (shape.window() != null) {
      below.useWhole(shape.keyCount());
    }
    List<Expr> all = shape.readFirst(shape.columns().size());
    Pruned trimmed = prune(new Project(side.node(), all, shape), below);
    PlanNode input = trimmed.node().inputs().get(0);
    return input.shape().equals(trimmed.node().shape())
        ? new Pruned(input, trimmed.kept())
        : trimmed;
  }

  private static Join.Side moved(Join.Side side, Pruned pruned) {
    return new Join.Side(pruned.node(), pruned.positions(side.keyColumns()), side.partitioning());
  }

  /** The columns that are used. A key stays whole with its window, or goes altogether. */
  private BitSet keep(Shape shape) {
    if (shape.isTable() || IntStream.range(0, shape.firstValue()).anyMatch(used::uses)) {
      IntStream.range(0, shape.firstValue()).forEach(used::useWhole);
    }
    BitSet kept = new BitSet();
    IntStream.range(0, shape.columns().size()).filter(used::uses).forEach(kept::set);
    return kept;
  }

  private static Shape reshape(Shape shape, BitSet kept, List<Field> fields) {
    return kept.get(0) ? shape.withColumns(fields) : new Shape(shape.kind(), fields, 0, null);
  }
}
