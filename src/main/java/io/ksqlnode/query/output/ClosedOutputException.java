package io.ksqlnode.query.output;

/** Nobody wants more output: after Ctrl-C, or when it is piped to {@code head}. */
public final class ClosedOutputException extends RuntimeException {
  private static final long serialVersionUID = 1;
}
