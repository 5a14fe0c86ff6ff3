package com.acme;

import io.confluent.ksql.function.udaf.Udaf;
import io.confluent.ksql.function.udaf.UdafDescription;
import io.confluent.ksql.function.udaf.UdafFactory;
import org.apache.kafka.connect.data.Struct;

@UdafDescription(name = "stock", description = "A total.")
public class Stock implements Udaf<Struct, Long, String> {
  @UdafFactory(description = "A total.", paramSchema = "STRUCT<n INT>")
  public static Stock create() {
    return new Stock();
  }

  @Override
  public Long initialize() {
    return 0L;
  }

  @Override
  public Long aggregate(Struct value, Long total) {
    return total + value.getInt32("N");
  }

  @Override
  public Long merge(Long first, Long second) {
    return null;
  }

  @Override
  public String map(Long total) {
    return "total " + total;
  }
}
