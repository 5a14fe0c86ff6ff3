package io.ksqlnode.function.builtin;

import io.ksqlnode.function.FunctionCatalog;

/** The functions that every query may call. */
public final class BuiltIns {
  public static final FunctionCatalog CATALOG = FunctionCatalog.EMPTY;

  private BuiltIns() {}
}
