package io.ksqlnode.streams.aggregate;

import io.ksqlnode.plan.node.Aggregate;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.plan.node.Windowing;
import io.ksqlnode.streams.flow.Flow;
import io.ksqlnode.streams.flow.Operator;
import io.ksqlnode.streams.flow.Router;
import io.ksqlnode.streams.flow.TaskContext;
import io.ksqlnode.type.Field;
import java.util.List;
import java.util.function.Supplier;

/** Builds the operators of an {@link Aggregate} node. */
public final class Aggregations {
  private Aggregations() {}

  /**
   * Rows are admitted in the task that read them, may be combined there, move to the task of their
   * group, and are added to its state.
   */
  public static Flow flow(Aggregate node, Flow input) {
    Layout layout = new Layout(node);
    Flow flow = input;
    if (layout.isOfTable()) {
      String store = node.role() + ".rows";
      Shape shape = node.input().shape();
      flow = flow.then(store, (context, next) -> new Retractor(shape, store, context, next));
    }
    flow = admitted(layout, flow);
    if (layout.isCombined()) {
      flow = flow.then((context, next) -> new Combiner(layout, context, next));
    }
    if (node.exchange() != Aggregate.Exchange.NONE) {
      List<Field> columns = layout.arriving();
      Supplier<Router> router = Router.byColumns(columns, layout.keyPositions());
      boolean timed = node.window() != null;
      flow = new Flow.Exchange(flow, node.role(), input.partitions(), columns, router, timed);
    }
    return flow.then(node.role(), (context, next) -> open(layout, context, next));
  }

  private static Flow admitted(Layout layout, Flow input) {
    String role = layout.node().role();
    if (layout.node().window() == null || input.walk().noneMatch(Flow.Exchange.class::isInstance)) {
      return input.then(
          (context, next) ->
              new Gate(layout, SourceClocks.withOffsets(role, context), context, next));
    }
    String store = role + ".clocks";
    return input.then(
        store,
        (context, next) ->
            new Gate(layout, SourceClocks.inStore(role, store, context), context, next));
  }

  private static Operator open(Layout layout, TaskContext context, Operator next) {
    Windowing window = layout.node().window();
    if (window == null) {
      return new PlainAggregator(layout, context, next).withLookahead();
    }
    Aggregator<?> aggregator =
        window.ofKey().isSession()
            ? new SessionAggregator(layout, window, context, next)
            : new WindowAggregator(layout, window, context, next);
    return aggregator.withLookahead();
  }
}
