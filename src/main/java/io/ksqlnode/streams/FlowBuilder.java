package io.ksqlnode.streams;

import io.ksqlnode.format.Codec;
import io.ksqlnode.plan.node.Aggregate;
import io.ksqlnode.plan.node.Explode;
import io.ksqlnode.plan.node.Filter;
import io.ksqlnode.plan.node.Join;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.plan.node.Project;
import io.ksqlnode.plan.node.Scan;
import io.ksqlnode.plan.node.Union;
import io.ksqlnode.streams.aggregate.Aggregations;
import io.ksqlnode.streams.flow.Flow;
import io.ksqlnode.streams.flow.Inlet;
import io.ksqlnode.streams.join.Joins;
import io.ksqlnode.streams.row.RowChain;
import io.ksqlnode.streams.row.ScanInlet;
import io.ksqlnode.streams.row.WrittenKeys;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives each node of a plan its operators. */
final class FlowBuilder implements PlanNode.Visitor<Flow> {
  private final Environment environment;
  private final List<String> topics;
  private final List<Dataflow.Reading> readings = new ArrayList<>();
  private final Joins joins;
  private int unions;

  FlowBuilder(PlanNode root, Environment environment) {
    this.environment = environment;
    joins = new Joins(environment.formats());
    topics = root.sources().stream().map(source -> source.topic().name()).distinct().toList();
  }

  /** The topics that are read, in the order in which events number them. */
  List<String> topics() {
    return topics;
  }

  List<Dataflow.Reading> readings() {
    return readings;
  }

  /** The whole plan, with no delete of a key that a filter never let through. */
  Flow build(PlanNode root) {
    Flow flow = root.accept(this);
    List<PlanNode> chain = chainEndingIn(root);
    if (!root.shape().isTable() || chain.stream().noneMatch(Filter.class::isInstance)) {
      return flow;
    }
    boolean windowsClose = inputOf(chain) instanceof Aggregate top && top.window() != null;
    return flow.then(
        WrittenKeys.STORE,
        (context, next) -> new WrittenKeys(root.shape(), windowsClose, context, next));
  }

  @Override
  public Flow visit(Scan scan) {
    String topic = scan.source().topic().name();
    Codec key = environment.formats().codec(scan.source().key());
    Codec value = environment.formats().codec(scan.source().value());
    if (key.prefetches() || value.prefetches()) {
      readings.add(new Dataflow.Reading(topic, scan.shape().keyCount() > 0 ? key : null, value));
    }
    Map<Integer, Long> handOver = new HashMap<>();
    environment.handOver().entrySet().stream()
        .filter(offset -> offset.getKey().topic().equals(topic))
        .forEach(offset -> handOver.put(offset.getKey().partition(), offset.getValue()));
    Inlet.Factory inlet = ScanInlet.factory(scan, key, value, topics.indexOf(topic), handOver);
    int partitions = environment.topics().apply(topic).partitions();
    return new Flow.Read(topic, partitions, CountedInlet.factory(inlet, environment.counters()));
  }

  @Override
  public Flow visit(Filter filter) {
    return chain(filter);
  }

  @Override
  public Flow visit(Project project) {
    return chain(project);
  }

  @Override
  public Flow visit(Explode explode) {
    return chain(explode);
  }

  @Override
  public Flow visit(Aggregate aggregate) {
    return Aggregations.flow(aggregate, aggregate.input().accept(this));
  }

  @Override
  public Flow visit(Join join) {
    return joins.flow(join, join.left().node().accept(this), join.right().node().accept(this));
  }

  @Override
  public Flow visit(Union union) {
    List<Flow.Merge.Side> sides = new ArrayList<>();
    for (PlanNode input : union.inputs()) {
      // At equal times a merge takes its later side first.
      sides.add(0, new Flow.Merge.Side(input.accept(this), input.shape().columns(), false));
    }
    return new Flow.Merge(sides, ++unions == 1 ? "union" : "union-" + unions);
  }

  private Flow chain(PlanNode last) {
    List<PlanNode> chain = chainEndingIn(last);
    return inputOf(chain).accept(this).then(RowChain.factory(chain));
  }

  private static PlanNode inputOf(List<PlanNode> chain) {
    return chain.get(0).inputs().get(0);
  }

  private static List<PlanNode> chainEndingIn(PlanNode last) {
    List<PlanNode> chain = new ArrayList<>();
    for (PlanNode node = last;
        node instanceof Filter || node instanceof Project || node instanceof Explode;
        node = node.inputs().get(0)) {
      chain.add(0, node);
    }
    return chain;
  }
}
