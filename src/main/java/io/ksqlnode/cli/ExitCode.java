package io.ksqlnode.cli;

/** What the process exits with. Scripts depend on these numbers. */
final class ExitCode {
  /** Done, or cleanly stopped. */
  static final int DONE = 0;

  static final int FAILED = 1;
  static final int INVALID_INPUT = 2;

  /** A breaking change was refused. */
  static final int REFUSED = 3;

  private ExitCode() {}
}
