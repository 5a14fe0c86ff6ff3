package io.ksqlnode.streams;

/** A query met a bad record, and its settings say that it must fail. */
public final class BadRecordException extends RuntimeException {
  private static final long serialVersionUID = 1;

  BadRecordException(String message) {
    super(message);
  }
}
