package io.ksqlnode.format;

/** The Schema Registry cannot answer now. No record is at fault: wait, and try again. */
public final class UnavailableException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UnavailableException(String message) {
    super(message);
  }
}
