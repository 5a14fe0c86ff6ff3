package io.ksqlnode.streams.flow;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a flow that share tasks: one sub-topology. Exchanges divide a flow into parts, and
 * parts that read the same topic stay together, since Kafka Streams reads a topic once.
 */
public final class Stage {
  private final String applicationId;
  private final List<Part> parts = new ArrayList<>();

  /** A flow that ends in the query's sink, or in an exchange. */
  record Part(Flow flow, Flow.@Nullable Exchange outlet) {
    /** Its own steps, and the topics and exchanges that it reads. */
    Stream<Flow> walk() {
      return walk(flow);
    }

    private static Stream<Flow> walk(Flow from) {
      Stream<Flow> inputs = from instanceof Flow.Exchange ? Stream.of() : from.inputs().stream();
      return Stream.concat(inputs.flatMap(Part::walk), Stream.of(from));
    }
  }

  /**
   * A topic that a stage reads.
   *
   * @param exchange the name of the exchange, if it is the application's own repartition topic
   */
  public record Input(String topic, int partitions, @Nullable String exchange) {}

  private Stage(String applicationId) {
    this.applicationId = applicationId;
  }

  /** Divides a query's flow, upstream first. */
  public static List<Stage> of(Flow flow, String applicationId) {
    List<Part> parts = new ArrayList<>();
    flow.walk()
        .filter(Flow.Exchange.class::isInstance)
        .map(Flow.Exchange.class::cast)
        .forEach(exchange -> parts.add(new Part(exchange.input(), exchange)));
    parts.add(new Part(flow, null));
    List<Stage> stages = new ArrayList<>();
    for (Part part : parts) {
      Stage stage = new Stage(applicationId);
      stage.parts.add(part);
      List<Stage> sharing =
          stages.stream()
              .filter(other -> !Collections.disjoint(other.inputs(), stage.inputs()))
              .toList();
      sharing.forEach(other -> stage.parts.addAll(0, other.parts));
      stages.removeAll(sharing);
      stages.add(stage);
    }
    return stages;
  }

  public List<Input> inputs() {
    Set<Input> inputs = new LinkedHashSet<>();
    for (Flow flow : flows().toList()) {
      if (flow instanceof Flow.Read read) {
        inputs.add(new Input(read.topic(), read.partitions(), null));
      } else if (flow instanceof Flow.Exchange exchange) {
        inputs.add(new Input(topic(exchange), exchange.partitions(), exchange.name()));
      }
    }
    return List.copyOf(inputs);
  }

  public List<String> stores() {
    Set<String> stores = new LinkedHashSet<>();
    for (Flow flow : flows().toList()) {
      if (flow instanceof Flow.Merge merge) {
        stores.add(merge.store());
      } else if (flow instanceof Flow.Step step && step.store() != null) {
        stores.add(step.store());
      }
    }
    return List.copyOf(stores);
  }

  /** The number of its tasks. */
  public int partitions() {
    return inputs().stream().mapToInt(Input::partitions).max().orElseThrow();
  }

  /** Whether its tasks tell others how far they have come, and so need heartbeats. */
  public boolean sendsProgress() {
    return parts.stream().anyMatch(part -> part.outlet() != null && part.outlet().timed());
  }

  List<Part> parts() {
    return parts;
  }

  /** The name that Kafka Streams gives an internal topic. */
  String topic(Flow.Exchange exchange) {
    return applicationId + "-" + exchange.name() + "-repartition";
  }

  private Stream<Flow> flows() {
    return parts.stream().flatMap(Part::walk);
  }
}
