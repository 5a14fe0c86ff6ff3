package io.ksqlnode.plan.expression;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import java.util.ArrayList;
import java.util.List;

/**
 * Gathers the refusals of an expression's parts. A refusal counts even with no diagnostics, which
 * is how a scope refuses a name whose mistake was reported elsewhere.
 */
final class Mistakes {
  private final List<Diagnostic> diagnostics = new ArrayList<>();
  private boolean refused;

  void add(DiagnosticException refusal) {
    diagnostics.addAll(refusal.diagnostics());
    refused = true;
  }

  void throwIfAny() {
    if (refused) {
      throw new DiagnosticException(diagnostics);
    }
  }
}
