package io.ksqlnode.format.registry;

/** A schema is malformed, has no SQL form, or was refused. Waiting will not help. */
public final class SchemaException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public SchemaException(String message) {
    super(message, null, false, false);
  }
}
