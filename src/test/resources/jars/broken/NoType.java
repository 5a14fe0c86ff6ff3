package com.acme;

import io.confluent.ksql.function.udf.Udf;
import io.confluent.ksql.function.udf.UdfDescription;

@UdfDescription(name = "no_type", description = "Cannot be loaded.")
public class NoType {
  @Udf
  public float half(float number) {
    return number / 2;
  }
}
