package io.ksqlnode.streams.join;

import io.ksqlnode.format.Formats;
import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.node.Explode;
import io.ksqlnode.plan.node.Filter;
import io.ksqlnode.plan.node.Join;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.plan.node.Project;
import io.ksqlnode.plan.node.Scan;
import io.ksqlnode.streams.flow.Flow;
import io.ksqlnode.streams.flow.Operator;
import io.ksqlnode.streams.flow.Router;
import io.ksqlnode.streams.flow.TaskContext;
import io.ksqlnode.type.Field;
import java.util.IdentityHashMap;
import java.util.List;

/** Builds the flows of one query's joins, each after those below it. */
public final class Joins {
  private final Formats formats;
  private final IdentityHashMap<PlanNode, Placement> results = new IdentityHashMap<>();

  public Joins(Formats formats) {
    this.formats = formats;
  }

  /** Brings rows with equal keys to one task, merges them by event time, and joins them there. */
  public Flow flow(Join join, Flow left, Flow right) {
    Layout layout = new Layout(join);
    Placement lefts = placement(join.left(), left);
    Placement rights = placement(join.right(), right);
    if (join.strategy() instanceof Join.ForeignKey) {
      Placement shared = Placement.shared(new Placement.Anywhere(left.partitions()), rights);
      results.put(join, new Placement.ByColumns(left.partitions()));
      return foreignKey(layout, left, rightSide(join, right, rights, shared), shared);
    }
    Placement shared = Placement.shared(lefts, rights);
    results.put(join, shared);
    List<Field> columns = join.left().node().shape().columns();
    Flow placed =
        lefts.equals(shared)
            ? left
            : exchange(join, "left", left, columns, join.left().keyColumns(), shared.partitions());
    return merge(join, placed, columns, rightSide(join, right, rights, shared))
        .then(join.role(), (context, next) -> open(layout, context, next));
  }

  private static Operator open(Layout layout, TaskContext context, Operator next) {
    Join.Strategy strategy = layout.join().strategy();
    if (strategy instanceof Join.StreamStream window) {
      return new StreamJoiner(layout, window, context, next);
    }
    return strategy instanceof Join.StreamTable
        ? new StreamTableJoiner(layout, context, next)
        : new TableJoiner(layout, context, next);
  }

  /** Left rows go to the task of their foreign key, and results to that of their own key. */
  private static Flow foreignKey(
      Layout layout, Flow left, Flow.Merge.Side right, Placement shared) {
    Join join = layout.join();
    List<Field> requests = Envelope.around(join.left().node().shape().columns());
    List<Field> answers = Envelope.around(join.shape().columns());
    String subscriptions = join.role() + ".left";
    String results = join.role() + ".results";
    Flow flow =
        left.then(
            subscriptions, (context, next) -> new Subscriber(join, subscriptions, context, next));
    flow = exchange(join, "left", flow, requests, join.left().keyColumns(), shared.partitions());
    flow =
        merge(join, flow, requests, right)
            .then(join.role(), (context, next) -> new ForeignKeyJoiner(layout, context, next));
    flow = exchange(join, "results", flow, answers, Layout.keyOf(join.shape()), left.partitions());
    return flow.then(
        results, (context, next) -> new Resolver(join.shape(), results, context, next));
  }

  private static Flow.Merge.Side rightSide(Join join, Flow flow, Placement now, Placement wanted) {
    PlanNode node = join.right().node();
    List<Field> columns = node.shape().columns();
    Flow placed =
        now.equals(wanted)
            ? flow
            : exchange(
                join, "right", flow, columns, join.right().keyColumns(), wanted.partitions());
    boolean preload =
        join.strategy() instanceof Join.StreamTable
            && node.sources().stream().anyMatch(Source::preload);
    return new Flow.Merge.Side(timed(placed), columns, preload);
  }

  private static Flow merge(Join join, Flow left, List<Field> columns, Flow.Merge.Side right) {
    return new Flow.Merge(
        List.of(new Flow.Merge.Side(timed(left), columns, false), right), join.role());
  }

  private static Flow exchange(
      Join join, String part, Flow input, List<Field> columns, List<Integer> keys, int partitions) {
    // No role has a dot, so this is not the role of another join.
    String name = join.role() + "." + part;
    return new Flow.Exchange(
        input, name, partitions, columns, Router.byColumns(columns, keys), true);
  }

  /** A merge waits for word from each sender, which an aggregate without a window does not give. */
  private static Flow timed(Flow flow) {
    if (flow instanceof Flow.Step step) {
      return new Flow.Step(timed(step.input()), step.store(), step.operator());
    }
    if (flow instanceof Flow.Exchange old) {
      return new Flow.Exchange(
          timed(old.input()), old.name(), old.partitions(), old.columns(), old.router(), true);
    }
    return flow;
  }

  private Placement placement(Join.Side side, Flow flow) {
    PlanNode origin = side.node();
    while (origin instanceof Filter || origin instanceof Project || origin instanceof Explode) {
      origin = origin.inputs().get(0);
    }
    Placement anywhere = new Placement.Anywhere(flow.partitions());
    if (side.partitioning() == Join.Partitioning.SOURCE_KEY && origin instanceof Scan scan) {
      return Placement.of(scan.source(), formats, flow.partitions());
    }
    return side.partitioning() == Join.Partitioning.RESULT_KEY
        ? results.getOrDefault(origin, anywhere)
        : anywhere;
  }
}
