package io.ksqlnode.format.registry;

import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * Gives planning the schemas that it had before, so that a query does not change because a registry
 * moved on. A pin's name is its subject, followed by {@code #id} if a statement chose the version.
 */
public final class PinnedRegistry extends PlanningView {
  private final Map<String, SchemaText> pins;
  private final SortedMap<String, SchemaText> consulted = new TreeMap<>();

  public PinnedRegistry(SchemaRegistry behind, Map<String, SchemaText> pins) {
    super(behind);
    this.pins = Map.copyOf(pins);
  }

  /** The pins for every schema that planning was given so far. Jackson writes and reads them. */
  public synchronized SortedMap<String, SchemaText> consulted() {
    return new TreeMap<>(consulted);
  }

  @Override
  public Optional<SchemaText> latest(String subject) {
    return consult(subject, () -> behind.latest(subject));
  }

  @Override
  public Optional<SchemaText> named(String subject, int id) {
    return consult(subject + "#" + id, () -> behind.named(subject, id));
  }

  private synchronized Optional<SchemaText> consult(
      String pin, Supplier<Optional<SchemaText>> lookUp) {
    Optional<SchemaText> schema =
        Optional.ofNullable(consulted.getOrDefault(pin, pins.get(pin))).or(lookUp);
    schema.ifPresent(text -> consulted.put(pin, text));
    return schema;
  }
}
