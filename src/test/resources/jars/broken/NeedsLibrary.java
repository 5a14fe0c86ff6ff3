package com.acme;

import io.confluent.ksql.function.udf.Udf;
import io.confluent.ksql.function.udf.UdfDescription;

@UdfDescription(name = "needs_library", description = "Cannot be loaded.")
public class NeedsLibrary {
  @Udf
  public int use(Library library) {
    return 0;
  }
}
