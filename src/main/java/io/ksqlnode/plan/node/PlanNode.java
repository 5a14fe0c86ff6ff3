package io.ksqlnode.plan.node;

import io.ksqlnode.plan.Source;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import java.util.List;
import java.util.stream.Stream;

/** One operator of a query. A row's event time travels beside the row, through every node. */
public sealed interface PlanNode permits Scan, Filter, Project, Explode, Aggregate, Join, Union {
  /** The last column of an aggregate or a join: the event time of the result. */
  Field TIME = new Field("ROWTIME", SqlType.BIGINT);

  Shape shape();

  List<PlanNode> inputs();

  /** The same operator over other inputs, which have the same shapes as its own. */
  PlanNode withInputs(List<PlanNode> inputs);

  <R> R accept(Visitor<R> visitor);

  /** This node and all below it, each before its inputs, left to right. */
  default Stream<PlanNode> walk() {
    return Stream.concat(Stream.of(this), inputs().stream().flatMap(PlanNode::walk));
  }

  /** The sources that are read, each once, left to right. */
  default List<Source> sources() {
    return walk().filter(Scan.class::isInstance).map(n -> ((Scan) n).source()).distinct().toList();
  }

  /** An operation on each kind of node. */
  interface Visitor<R> {
    R visit(Scan scan);

    R visit(Filter filter);

    R visit(Project project);

    R visit(Explode explode);

    R visit(Aggregate aggregate);

    R visit(Join join);

    R visit(Union union);
  }
}
