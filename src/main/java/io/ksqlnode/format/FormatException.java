package io.ksqlnode.format;

/** One record cannot be read or written. The message names the cause, and never quotes data. */
public final class FormatException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public FormatException(String message) {
    // No stack trace: a topic may hold nothing but bad records.
    super(message, null, false, false);
  }
}
