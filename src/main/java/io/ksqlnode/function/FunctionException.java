package io.ksqlnode.function;

/**
 * A function has no answer for one row: the caller gives NULL and a dead letter. The message never
 * quotes data, and there is no stack trace, since every row may fail.
 */
public final class FunctionException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public FunctionException(String message) {
    super(message, null, false, false);
  }
}
