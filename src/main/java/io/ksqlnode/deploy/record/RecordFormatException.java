package io.ksqlnode.deploy.record;

/** The deployment record cannot be read by this version. */
public final class RecordFormatException extends RuntimeException {
  private static final long serialVersionUID = 1;

  RecordFormatException(String message) {
    super(message);
  }
}
