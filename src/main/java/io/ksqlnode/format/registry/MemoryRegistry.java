package io.ksqlnode.format.registry;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A registry for tests. It gives ids from 1, and takes any change of schema. */
public final class MemoryRegistry implements SchemaRegistry {
  private final SchemaRegistry base;
  private final Map<SchemaId, SchemaText> schemas = new HashMap<>();
  private final Map<SchemaText, Integer> ids = new HashMap<>();
  private final Map<String, SchemaText> subjects = new HashMap<>();
  private int highestId;

  public MemoryRegistry() {
    this(new NoRegistry());
  }

  /** Planning takes from {@code base} whatever is not here. Nothing is ever written to it. */
  public MemoryRegistry(SchemaRegistry base) {
    this.base = base;
  }

  @Override
  public synchronized Optional<SchemaText> latest(String subject) {
    return Optional.ofNullable(subjects.computeIfAbsent(subject, s -> base.latest(s).orElse(null)));
  }

  @Override
  public synchronized Optional<SchemaText> named(String subject, int id) {
    if (schema(SchemaId.of(id)).isEmpty()) {
      base.named(subject, id).ifPresent(schema -> put(subject, id, schema));
    }
    return schema(SchemaId.of(id));
  }

  @Override
  public synchronized Optional<SchemaText> schema(SchemaId id) {
    return Optional.ofNullable(schemas.get(id));
  }

  @Override
  public synchronized int register(String subject, SchemaText schema) {
    int id = ids.getOrDefault(schema, highestId + 1);
    put(subject, id, schema);
    return id;
  }

  /** Registers a schema under an id of the caller's choice. */
  public synchronized void put(String subject, int id, SchemaText schema) {
    schemas.put(SchemaId.of(id), schema);
    ids.put(schema, id);
    subjects.put(subject, schema);
    highestId = Math.max(highestId, id);
  }

  @Override
  public List<String> incompatibilities(String subject, SchemaText schema) {
    return List.of();
  }
}
