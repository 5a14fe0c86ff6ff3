package io.ksqlnode.deploy;

/** Something that is needed is not there yet. A node shows the message, waits and tries again. */
public final class NotYetException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public NotYetException(String message) {
    super(message);
  }
}
