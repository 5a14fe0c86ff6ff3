package io.ksqlnode.testing;

import java.util.List;

/** A test does not hold, or is written wrongly. The message is all that the user is shown. */
final class TestFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  TestFailure(String message) {
    super(message, null, false, false);
  }

  static void throwIfAny(List<String> differences) {
    if (!differences.isEmpty()) {
      throw new TestFailure(String.join("\n", differences));
    }
  }

  /** A headline, with the two sides aligned below it. */
  static String contrast(String headline, Object expected, Object actual) {
    return headline + "\n  expected: " + expected + "\n  actual:   " + actual;
  }
}
