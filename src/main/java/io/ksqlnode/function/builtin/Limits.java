package io.ksqlnode.function.builtin;

import io.ksqlnode.function.FunctionException;

/** The most that one call may build, so that no row can use up a node's memory. */
final class Limits {
  static final int MAX_BYTES = 16 << 20;
  static final int MAX_ELEMENTS = 1_000_000;

  private Limits() {}

  static int bytes(long count) {
    if (count > MAX_BYTES) {
      throw new FunctionException("the result would be longer than " + MAX_BYTES + " bytes");
    }
    return (int) count;
  }

  static int elements(long count) {
    if (count > MAX_ELEMENTS) {
      throw new FunctionException("the result would have more than " + MAX_ELEMENTS + " elements");
    }
    return (int) count;
  }
}
