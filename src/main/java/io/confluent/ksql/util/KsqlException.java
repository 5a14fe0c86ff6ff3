package io.confluent.ksql.util;

/** What a function or its schema provider may throw. */
public class KsqlException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public KsqlException(String message) {
    super(message);
  }

  public KsqlException(String message, Throwable cause) {
    super(message, cause);
  }

  public KsqlException(Throwable cause) {
    super(cause);
  }
}
