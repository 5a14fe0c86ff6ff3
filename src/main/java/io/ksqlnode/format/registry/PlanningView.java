package io.ksqlnode.format.registry;

import java.util.List;
import java.util.Optional;

/** A registry that has its own answers for planning, and leaves records to the one behind it. */
public abstract class PlanningView implements SchemaRegistry {
  protected final SchemaRegistry behind;

  protected PlanningView(SchemaRegistry behind) {
    this.behind = behind;
  }

  @Override
  public final Optional<SchemaText> schema(SchemaId id) {
    return behind.schema(id);
  }

  @Override
  public final int register(String subject, SchemaText schema) {
    return behind.register(subject, schema);
  }

  @Override
  public final List<String> incompatibilities(String subject, SchemaText schema) {
    return behind.incompatibilities(subject, schema);
  }
}
