package io.ksqlnode.codegen;

import io.ksqlnode.type.Row;

/** Where a {@link RowProgram} puts its results. */
public interface RowOutput {
  /**
   * A row for the program to fill, from column 0 on. It is never the input row. It is complete when
   * {@code next} is called again, or the program returns.
   */
  Row next();

  /** An expression failed, and its value is NULL. The message holds nothing from the record. */
  void fail(String message);
}
