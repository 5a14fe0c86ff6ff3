package io.ksqlnode.function.jar;

/** A user's class does not declare a function that can be called. */
final class InvalidFunctionException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  InvalidFunctionException(String message) {
    super(message);
  }
}
