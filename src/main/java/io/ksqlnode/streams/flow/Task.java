package io.ksqlnode.streams.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** The live operators of one partition of a stage. Its host calls it from one thread. */
public final class Task {
  private final Stage stage;
  private final Host host;
  private final TaskContext context;
  private final boolean replays;
  private final Map<String, List<Inlet>> inlets = new HashMap<>();

  /** Upstream first. */
  private final Deque<Operator> operators = new ArrayDeque<>();

  /** With {@code replays}, its inputs may start with rows that an earlier revision has had. */
  public Task(Stage stage, Host host, DeadLetters.Factory deadLetters, boolean replays) {
    this.replays = replays;
    this.stage = stage;
    this.host = host;
    context = new TaskContext(host, deadLetters);
    stage.parts().stream().filter(part -> runsHere(part.flow())).forEach(this::open);
  }

  /** Learns that a batch of this topic is on its way, so that a merge waits for it. */
  public void expect(String topic) {
    inlets(topic).forEach(inlet -> inlet.advance(false, false));
  }

  /**
   * Processes a batch of a topic's records, which may be empty. See {@link Progress}.
   *
   * @return false if rows that waited are left for the next call, which should then come soon
   */
  public boolean process(
      String topic, List<ConsumerRecord<byte[], byte[]>> batch, boolean caughtUp, boolean beat) {
    if (inlets(topic).isEmpty()) {
      // Another node has given the new partition an offset. Going on would drop its records.
      throw new IllegalStateException(topic + " has more partitions than when the query started");
    }
    expect(topic);
    for (Inlet inlet : inlets(topic)) {
      inlet.read(batch);
      inlet.advance(caughtUp, beat);
    }
    boolean finished = context.endBatch();
    long held = operators.stream().mapToLong(Operator::heldBytes).sum();
    if (held + context.cachedBytes() > host.heapBytes()) {
      flush();
      if (context.cachedBytes() > host.heapBytes() / 2) {
        context.clearCaches();
      }
    }
    return finished;
  }

  /** The event time that a source topic has reached. */
  public long clock(String topic) {
    return inlets(topic).stream().mapToLong(Inlet::clock).min().orElse(Progress.NEVER);
  }

  /** Gives the host all that it must commit. */
  public void flush() {
    operators.forEach(Operator::flush);
    context.save();
  }

  private void open(Stage.Part part) {
    Flow.Exchange outlet = part.outlet();
    Operator last =
        outlet == null ? Operator.END : new ExchangeWriter(outlet, stage.topic(outlet), context);
    open(part.flow(), added(last));
  }

  private void open(Flow flow, Operator next) {
    if (flow instanceof Flow.Read read) {
      inlets(read.topic()).add(read.inlet().open(context, next));
    } else if (flow instanceof Flow.Step step) {
      open(step.input(), added(step.operator().open(context, next)));
    } else if (flow instanceof Flow.Exchange exchange) {
      open(exchange, new LeastClock(exchange.input().partitions(), next).lanes(), allRead -> {});
    } else {
      open((Flow.Merge) flow, new Merger((Flow.Merge) flow, context, replays, next));
    }
  }

  private void open(
      Flow.Exchange exchange, List<? extends Operator> lanes, Consumer<Boolean> allRead) {
    inlets(stage.topic(exchange)).add(new ExchangeReader(exchange, host::isOld, lanes, allRead));
  }

  private void open(Flow.Merge merge, Merger merger) {
    for (int i = 0; i < merge.sides().size(); i++) {
      int side = i;
      Flow flow = merge.sides().get(side).flow();
      if (flow instanceof Flow.Exchange exchange) {
        IntStream senders = IntStream.range(0, exchange.input().partitions());
        open(
            exchange,
            senders.mapToObj(sender -> added(merger.lane(side, sender))).toList(),
            allRead -> merger.setBehind(side, !allRead));
      } else if (runsHere(flow)) {
        open(flow, added(merger.lane(side, 0)));
      }
    }
  }

  private boolean runsHere(Flow flow) {
    return host.partition() < flow.partitions();
  }

  private Operator added(Operator operator) {
    operators.addFirst(operator);
    return operator;
  }

  private List<Inlet> inlets(String topic) {
    return inlets.computeIfAbsent(topic, unused -> new ArrayList<>());
  }
}
