package com.example;

import io.confluent.ksql.function.udaf.Udaf;
import io.confluent.ksql.function.udaf.UdafDescription;
import io.confluent.ksql.function.udaf.UdafFactory;

/** An aggregate function. */
@UdafDescription(name = "longest", description = "The longest string so far.")
public class Longest implements Udaf<String, String, String> {
  @UdafFactory(description = "For strings.")
  public static Udaf<String, String, String> create() {
    return new Longest();
  }

  @Override
  public String initialize() {
    return "";
  }

  @Override
  public String aggregate(String value, String longest) {
    return value != null && value.length() > longest.length() ? value : longest;
  }

  @Override
  public String merge(String first, String second) {
    return aggregate(second, first);
  }

  @Override
  public String map(String longest) {
    return longest;
  }
}
