package io.ksqlnode.format;

import io.ksqlnode.type.Field;
import java.util.List;
import java.util.Optional;
import org.apache.kafka.common.header.Headers;

/**
 * A format bound to one {@link Encoding}. It is shared; its readers and writers serve one thread.
 */
public interface Codec {
  /**
   * A reader that decodes only the {@code wanted} columns, into a row's columns from {@code first}
   * on. Each names a declared column, whose structs may be cut down to some of their fields.
   */
  RowReader reader(List<Field> wanted, int first);

  /** A writer of all the declared columns, which it takes from a row's from {@code first} on. */
  RowWriter writer(int first);

  /**
   * Fetches what a reader will need for these bytes, so that reading never waits. Bad bytes are
   * left for the reader to report.
   *
   * @throws UnavailableException if that cannot be had now
   */
  default void prefetch(byte[] bytes, Headers headers) {}

  /** Whether {@link #prefetch} does anything, so that a pass over each batch can be saved. */
  default boolean prefetches() {
    return false;
  }

  /**
   * Does what must come before the first write, such as registering a schema.
   *
   * @throws UnavailableException if that cannot be done now
   */
  default void prepareToWrite() {}

  /**
   * Why {@link #prepareToWrite} would be refused; empty if it would not. It writes nothing.
   *
   * @throws UnavailableException if that cannot be known now
   */
  default List<String> incompatibilities() {
    return List.of();
  }

  /** The schema that records are written under, in a format that registers one. */
  default Optional<String> writerSchema() {
    return Optional.empty();
  }
}
