package io.ksqlnode.format.registry;

import io.ksqlnode.format.UnavailableException;
import java.util.List;
import java.util.Optional;

/**
 * A store of schemas, shared by all threads. Any method may throw {@link UnavailableException}; an
 * empty answer means that the registry answered, and has no such schema.
 */
public interface SchemaRegistry {
  /** The newest version under a subject. */
  Optional<RegisteredSchema> latest(String subject);

  /** The schema that a record or a statement names. */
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
