package io.ksqlnode.codegen;

import io.ksqlnode.type.Row;

/** A compiled condition. An instance serves one thread. */
public interface RowCondition {
  /** NULL counts as false. The output is told of failures, and is never asked for a row. */
  boolean test(Row in, RowOutput out);
}
