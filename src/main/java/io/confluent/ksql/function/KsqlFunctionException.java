package io.confluent.ksql.function;

import io.confluent.ksql.util.KsqlException;

/** What a function may throw for a row that it has no answer for. */
public class KsqlFunctionException extends KsqlException {
  private static final long serialVersionUID = 1L;

  public KsqlFunctionException(String message) {
    super(message);
  }

  public KsqlFunctionException(String message, Throwable cause) {
    super(message, cause);
  }
}
