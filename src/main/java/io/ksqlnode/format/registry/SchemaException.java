package io.ksqlnode.format.registry;

import com.fasterxml.jackson.core.JsonProcessingException;

/** A schema is malformed, has no SQL form, or was refused. Waiting will not help. */
public final class SchemaException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public SchemaException(String message) {
    super(message, null, false, false);
  }

  /** Why a record that names this schema cannot be read. */
  String ofRecordWith(SchemaId id) {
    return "it is written under the schema with " + id + ", and " + getMessage();
  }

  /** The failure of a schema that should be JSON, without Jackson's advice to programmers. */
  public static SchemaException notJson(JsonProcessingException cause) {
    String where = cause.getLocation() == null ? "" : " at line " + cause.getLocation().getLineNr();
    String reason =
        cause.getOriginalMessage().replaceFirst("(?s) \\((start marker|for \\w+ starting).*", "");
    return new SchemaException("that schema is not valid JSON" + where + ": " + reason);
  }
}
