package com.acme;

import io.confluent.ksql.function.udf.Udf;
import io.confluent.ksql.function.udf.UdfDescription;

@UdfDescription(name = "len", description = "Cannot be loaded.")
public class Clash {
  @Udf
  public int length(String text) {
    return 0;
  }
}
