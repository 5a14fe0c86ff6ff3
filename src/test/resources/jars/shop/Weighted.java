package com.acme;

import io.confluent.ksql.function.udaf.Udaf;
import io.confluent.ksql.function.udaf.UdafDescription;
import io.confluent.ksql.function.udaf.UdafFactory;
import io.confluent.ksql.function.udaf.VariadicArgs;
import io.confluent.ksql.util.Pair;

@UdafDescription(name = "weighted", description = "A total.")
public class Weighted implements Udaf<Pair<Integer, Long>, Long, String> {
  @UdafFactory(description = "A total.")
  public static Weighted create() {
    return new Weighted();
  }

  @UdafFactory(description = "A total, of as many amounts as there are.")
  public static Udaf<Pair<VariadicArgs<Long>, Integer>, Long, String> create(String label) {
    return new Udaf<>() {
      @Override
      public Long initialize() {
        return 0L;
      }

      @Override
      public Long aggregate(Pair<VariadicArgs<Long>, Integer> value, Long total) {
        return total + value.getLeft().stream().reduce(0L, Long::sum) * value.getRight();
      }

      @Override
      public Long merge(Long first, Long second) {
        return first + second;
      }

      @Override
      public String map(Long total) {
        return label + total;
      }
    };
  }

  @Override
  public Long initialize() {
    return 0L;
  }

  @Override
  public Long aggregate(Pair<Integer, Long> value, Long total) {
    return total + value.getLeft() * value.getRight();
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
