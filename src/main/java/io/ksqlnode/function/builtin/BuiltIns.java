package io.ksqlnode.function.builtin;

import io.ksqlnode.function.FunctionCatalog;
import io.ksqlnode.function.aggregate.Aggregates;

/** The functions that every query may call. */
public final class BuiltIns {
  public static final FunctionCatalog CATALOG = FunctionCatalog.EMPTY.with(Aggregates.ALL);

  private BuiltIns() {}
}
