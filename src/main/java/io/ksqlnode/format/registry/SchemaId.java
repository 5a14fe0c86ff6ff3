package io.ksqlnode.format.registry;

import java.util.UUID;

/** The two ways in which a record names its schema. {@code toString} suits a message. */
public sealed interface SchemaId {
  static SchemaId of(int number) {
    return new Serial(number);
  }

  /** The number that one registry gave the schema. */
  record Serial(int number) implements SchemaId {
    @Override
    public String toString() {
      return "id " + number;
    }
  }

  /** A name that is the same in every registry. */
  record Guid(UUID uuid) implements SchemaId {
    @Override
    public String toString() {
      return "GUID " + uuid;
    }
  }
}
