package io.ksqlnode.deploy.connect;

/** Kafka Connect will not do what it was asked. The message is Connect's, and may hold secrets. */
final class RejectedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  RejectedException(String message) {
    super(message);
  }
}
