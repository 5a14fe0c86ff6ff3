package io.ksqlnode.streams.flow;

import io.ksqlnode.type.Field;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A recipe for operators: a tree, with the sources as its leaves. Each partition runs its own copy.
 * Names of stores and exchanges are stored formats, and are unique within a query.
 */
public sealed interface Flow {
  int partitions();

  List<Flow> inputs();

  /** Adds an operator without a store. */
  default Flow then(Operator.Factory operator) {
    return new Step(this, null, operator);
  }

  /** Adds an operator that may open the named store. */
  default Flow then(String store, Operator.Factory operator) {
    return new Step(this, store, operator);
  }

  /** This flow and all above it, each after its inputs. */
  default Stream<Flow> walk() {
    return Stream.concat(inputs().stream().flatMap(Flow::walk), Stream.of(this));
  }

  /** The records of a topic. */
  record Read(String topic, int partitions, Inlet.Factory inlet) implements Flow {
    @Override
    public List<Flow> inputs() {
      return List.of();
    }
  }

  /** One operator. */
  record Step(Flow input, @Nullable String store, Operator.Factory operator) implements Flow {
    @Override
    public int partitions() {
      return input.partitions();
    }

    @Override
    public List<Flow> inputs() {
      return List.of(input);
    }
  }

  /**
   * Moves rows between tasks through a repartition topic, many to a record. Each sender's stay in
   * order, and keep all of their event but its record.
   *
   * @param timed whether {@link Progress} goes along, as it must to close windows or to merge
   */
  record Exchange(
      Flow input,
      String name,
      int partitions,
      List<Field> columns,
      Supplier<Router> router,
      boolean timed)
      implements Flow {
    @Override
    public List<Flow> inputs() {
      return List.of(input);
    }
  }

  /**
   * Interleaves flows by event time, and sets {@link Event#side}. At equal times a later side goes
   * first. Rows that wait lie in the named store, under keys that start with a zero byte, so that
   * the next operator can share it.
   */
  record Merge(List<Side> sides, String store) implements Flow {
    /**
     * One input. Any exchange in it must be timed.
     *
     * @param preload all that it holds at the start goes before any row of another side
     */
    public record Side(Flow flow, List<Field> columns, boolean preload) {}

    @Override
    public int partitions() {
      return sides.stream().mapToInt(side -> side.flow().partitions()).max().orElseThrow();
    }

    @Override
    public List<Flow> inputs() {
      return sides.stream().map(Side::flow).toList();
    }
  }
}
