package com.acme;

import io.confluent.ksql.function.udf.Udf;
import io.confluent.ksql.function.udf.UdfDescription;
import org.apache.kafka.connect.data.Struct;

@UdfDescription(name = "no_schema", description = "Cannot be loaded.")
public class NoSchema {
  @Udf
  public Struct make() {
    return null;
  }
}
