package io.ksqlnode.query.output;

import io.ksqlnode.type.Row;

/** Prints rows of the same columns. Nothing need show before {@link #flush}. */
public interface Printer {
  void print(Row row);

  /** Prints that a table no longer has this row, in which only key columns are not NULL. */
  void printDeleted(Row row);

  void flush();

  /** Flushes for the last time. */
  default void finish() {
    flush();
  }
}
