package io.ksqlnode.query.output;

/** Nobody reads the output any more, as when it is piped to {@code head}. */
public final class ClosedOutputException extends RuntimeException {
  private static final long serialVersionUID = 1;
}
