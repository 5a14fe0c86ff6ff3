package io.ksqlnode.plan.select;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.Suggestions;
import io.ksqlnode.type.Identifiers;
import java.util.Collection;
import java.util.List;

/** The planner's errors. Each says how to put it right. */
public final class Mistakes {
  private Mistakes() {}

  public static Diagnostic error(String code, String message, Span span, String hint) {
    return Diagnostic.error(code, message, span).withHint(hint);
  }

  public static DiagnosticException refusal(String code, String message, Span span, String hint) {
    return error(code, message, span, hint).exception();
  }

  /** Gives up on something that depends on a mistake that has been reported. */
  public static DiagnosticException alreadyReported() {
    return new DiagnosticException(List.of());
  }

  /** A hint that names the nearest candidate, quoted if it must be, or else the fallback. */
  public static String nearest(String name, Collection<String> candidates, String fallback) {
    return Suggestions.nearest(name, candidates)
        .map(near -> "did you mean " + Identifiers.written(near) + "?")
        .orElse(fallback);
  }
}
