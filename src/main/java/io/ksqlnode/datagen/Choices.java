package io.ksqlnode.datagen;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.Suggestions;
import java.util.Collection;

/** The error for a name that is not among those on offer. */
public final class Choices {
  private static final int MAX_LISTED = 20;

  private Choices() {}

  /** Its code is {@code unknown-<kind>}, and its hint the nearest name or else the first few. */
  public static DiagnosticException unknown(
      String kind, String message, String name, Collection<String> names, Span span) {
    String nearest = Suggestions.didYouMean(name, names);
    String all = String.join(", ", names.stream().limit(MAX_LISTED).toList());
    String hint = nearest != null || names.isEmpty() ? nearest : "choose from " + all;
    return Diagnostic.error("unknown-" + kind, message, span).withHint(hint).exception();
  }
}
