package io.ksqlnode.format.registry;

import io.ksqlnode.format.UnavailableException;
import java.util.List;
import java.util.Optional;

/**
 * A store of schemas, shared by all threads. Any method may throw {@link UnavailableException}; an
 * empty answer means that the registry answered, and has no such schema.
 */
public interface SchemaRegistry {
  /** The newest version of a subject, for planning. */
  Optional<SchemaText> latest(String subject);

  /** The schema that a statement names by its id, for planning. Files have only the subject. */
  default Optional<SchemaText> named(String subject, int id) {
    return schema(SchemaId.of(id));
  }

  /** The schema that records with this id are written under. */
  Optional<SchemaText> schema(SchemaId id);

  /**
   * Makes the schema a version of the subject, unless it is one already, and returns its id.
   *
   * @throws SchemaException if the registry refuses it
   */
  int register(String subject, SchemaText schema);

  /** Why {@link #register} would refuse the schema; empty if it would not. Writes nothing. */
  List<String> incompatibilities(String subject, SchemaText schema);
}
