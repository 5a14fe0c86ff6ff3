package com.acme;

import io.confluent.ksql.function.udf.Udf;
import io.confluent.ksql.function.udf.UdfDescription;

@UdfDescription(name = "counter", description = "Counts its calls.")
public class Counter {
  private int calls;

  @Udf
  public int next() {
    return ++calls;
  }
}
