package io.ksqlnode.testing;

import io.ksqlnode.format.registry.PlanningView;
import io.ksqlnode.format.registry.SchemaRegistry;
import io.ksqlnode.format.registry.SchemaText;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The schemas that a case gives without an id. ksqlDB's runner numbers them from 1, in an order of
 * its own and among those of declared sources. So a low id means the schema of the statement's own
 * topic, or failing that the one at that place in the case.
 */
final class UnnumberedSchemas extends PlanningView {
  private static final int HIGHEST_LOW_ID = 9;

  private final Map<String, SchemaText> subjects = new LinkedHashMap<>();

  UnnumberedSchemas(SchemaRegistry behind) {
    super(behind);
  }

  void add(String subject, SchemaText schema) {
    subjects.put(subject, schema);
  }

  @Override
  public Optional<SchemaText> latest(String subject) {
    return Optional.ofNullable(subjects.get(subject)).or(() -> behind.latest(subject));
  }

  @Override
  public Optional<SchemaText> named(String subject, int id) {
    return Optional.ofNullable(id <= HIGHEST_LOW_ID ? subjects.get(subject) : null)
        .or(() -> id < 1 ? Optional.empty() : subjects.values().stream().skip(id - 1L).findFirst())
        .or(() -> behind.named(subject, id));
  }
}
