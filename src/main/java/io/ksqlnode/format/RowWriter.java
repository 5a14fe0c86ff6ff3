package io.ksqlnode.format;

import io.ksqlnode.type.Row;
import org.jspecify.annotations.Nullable;

/** Encodes a key or a value. */
public interface RowWriter {
  /**
   * The row's bytes, which nobody may change, or null where the format spells the row so.
   *
   * @throws FormatException if the format or the schema cannot hold the row
   */
  byte @Nullable [] write(Row row);
}
