package io.ksqlnode.testing;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;

/** The check that statements are refused, and for a fault of their own. */
final class Refusal {

  private Refusal() {}

  /** A crash is no refusal, so it passes through. */
  static void expect(Runnable statements) {
    try {
      statements.run();
    } catch (DiagnosticException refused) {
      if (refused.diagnostics().stream().noneMatch(Diagnostic::isError)
          || refused.diagnostics().stream()
              .anyMatch(each -> each.code().equals("unreadable-file"))) {
        throw new TestFailure(
            "expected a refusal, but the statements could not be judged:\n" + refused.getMessage());
      }
      return;
    }
    throw new TestFailure("expected a refusal, but the statements were accepted");
  }
}
