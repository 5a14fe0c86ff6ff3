package io.ksqlnode.format.registry;

import io.ksqlnode.format.UnavailableException;
import java.util.List;
import java.util.Optional;

/**
 * Stands where no URL is set. Planning works, but no record is written under an id that nobody
 * could look up, and none is called bad because we cannot.
 */
final class NoRegistry implements SchemaRegistry {
  private static final String PROBLEM = "there is no Schema Registry: set ksql.schema.registry.url";

  @Override
  public Optional<SchemaText> latest(String subject) {
    return Optional.empty();
  }

  @Override
  public Optional<SchemaText> named(String subject, int id) {
    return Optional.empty();
  }

  @Override
  public Optional<SchemaText> schema(SchemaId id) {
    throw new UnavailableException(PROBLEM);
  }

  @Override
  public int register(String subject, SchemaText schema) {
    throw new SchemaException(PROBLEM);
  }

  @Override
  public List<String> incompatibilities(String subject, SchemaText schema) {
    return List.of(PROBLEM);
  }
}
