package io.ksqlnode.function.operator;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The constants of an IN list, all of one type. Primitives are looked up without boxing. */
public final class Candidates {
  private final long[] primitives;
  private final Set<Object> objects;

  public Candidates(List<Object> values) {
    objects = new HashSet<>(values);
    primitives =
        objects.stream()
            .filter(value -> value instanceof Number)
            .mapToLong(value -> value instanceof Double real ? bits(real) : longOf(value))
            .sorted()
            .toArray();
  }

  public boolean containsLong(long value) {
    return Arrays.binarySearch(primitives, value) >= 0;
  }

  /** As with {@code =}, the two zeros are equal and NaN equals nothing. */
  public boolean containsDouble(double value) {
    return !Double.isNaN(value) && containsLong(bits(value));
  }

  public boolean containsObject(Object value) {
    return objects.contains(value);
  }

  private static long bits(double value) {
    return Double.doubleToLongBits(value + 0.0);
  }

  private static long longOf(Object number) {
    return ((Number) number).longValue();
  }
}
