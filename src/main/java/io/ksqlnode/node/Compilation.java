package io.ksqlnode.node;

import io.ksqlnode.format.Formats;
import io.ksqlnode.format.registry.SchemaRegistry;
import io.ksqlnode.function.FunctionCatalog;
import io.ksqlnode.plan.Program;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.Script;

/** A planned program, with what it was planned from. Every command gets there the same way. */
public record Compilation(
    Settings settings,
    Script script,
    FunctionCatalog functions,
    SchemaRegistry registry,
    Formats formats,
    Program program) {

  /** Reads and plans the files, or throws every mistake in them as a DiagnosticException. */
  public static Compilation of(Settings settings, QueryFiles files) {
    return java.util.Optional.<Compilation>empty()
        .orElseThrow(
            Diagnostic.error(Diagnostic.NOT_IMPLEMENTED, "planning is not built yet", Span.NONE)
                ::exception);
  }
}
