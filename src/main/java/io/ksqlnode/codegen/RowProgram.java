package io.ksqlnode.codegen;

import io.ksqlnode.type.Row;

/** Compiled code that makes any number of rows from one. An instance serves one thread. */
public interface RowProgram {
  /** Leaves {@code in} as it is. */
  void run(Row in, RowOutput out);
}
