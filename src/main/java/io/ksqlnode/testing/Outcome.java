package io.ksqlnode.testing;

import java.time.Duration;

/**
 * How a test went.
 *
 * @param details why it did not pass; otherwise empty
 */
public record Outcome(TestCase test, Status status, String details, Duration time) {
  /** A test that crashed neither passed nor showed the SQL to be wrong. */
  public enum Status {
    PASSED,
    FAILED,
    CRASHED
  }

  public boolean passed() {
    return status == Status.PASSED;
  }
}
