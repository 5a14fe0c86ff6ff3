package io.ksqlnode.deploy;

/**
 * A breaking change was refused, and nothing was touched. The message has the reason and the fix.
 */
public final class RefusedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public RefusedException(String message) {
    super(message);
  }
}
