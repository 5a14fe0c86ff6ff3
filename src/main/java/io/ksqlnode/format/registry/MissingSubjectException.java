package io.ksqlnode.format.registry;

/** A source takes its columns from a subject that does not exist, or not yet. */
public final class MissingSubjectException extends RuntimeException {
  private static final long serialVersionUID = 1;

  MissingSubjectException(String subject) {
    super("there is no schema under the subject " + subject, null, false, false);
  }
}
