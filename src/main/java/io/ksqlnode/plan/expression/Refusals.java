package io.ksqlnode.plan.expression;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Gathers the refusals of an expression's parts. A refusal counts even with no diagnostics, which
 * is how a scope refuses a name whose mistake was reported elsewhere.
 */
final class Refusals {
  private Refusals() {}

  /** Takes the step for every part, and only then refuses with the mistakes of all. */
  static <T, R> List<R> each(List<T> parts, Function<T, R> step) {
    List<R> results = new ArrayList<>();
    List<Diagnostic> mistakes = new ArrayList<>();
    for (T part : parts) {
      try {
        results.add(step.apply(part));
      } catch (DiagnosticException refusal) {
        mistakes.addAll(refusal.diagnostics());
      }
    }
    if (results.size() < parts.size()) {
      throw new DiagnosticException(mistakes);
    }
    return results;
  }
}
