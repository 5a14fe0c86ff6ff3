package com.acme;

import io.confluent.ksql.function.udf.Udf;
import io.confluent.ksql.function.udf.UdfDescription;

@UdfDescription(name = "origin", description = "Says whose library it sees.")
public class Origin {
  @Udf
  public String origin() {
    return com.google.re2j.Pattern.origin();
  }
}
