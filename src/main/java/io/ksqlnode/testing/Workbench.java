package io.ksqlnode.testing;

import io.ksqlnode.format.registry.Registries;
import io.ksqlnode.function.FunctionCatalog;
import io.ksqlnode.node.Compilation;
import io.ksqlnode.node.QueryFiles;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.parser.Scripts;
import io.ksqlnode.sql.tree.Script;
import java.util.List;

/** What all the tests of a run share. Function jars are loaded once. */
final class Workbench {
  private final Settings settings;
  private final QueryFiles files;
  private final FunctionCatalog functions;

  /** A script with its syntax errors, which planning reports along with its own. */
  record Parsed(Script script, Diagnostics diagnostics) {}

  Workbench(Settings settings, QueryFiles files) {
    Diagnostics diagnostics = new Diagnostics();
    this.settings = settings;
    this.files = files;
    this.functions = Compilation.loadFunctions(settings, diagnostics);
    diagnostics.throwIfErrors();
  }

  Settings settings() {
    return settings;
  }

  /** A registry of the test's own, since a test must never write to a real one. */
  CaseSchemas newSchemas(Settings caseSettings) {
    return new CaseSchemas(Registries.open(caseSettings));
  }

  /** Reads a test's statements, or the query files if it has none. */
  Parsed read(List<Span> sql) {
    Diagnostics diagnostics = new Diagnostics();
    if (!sql.isEmpty()) {
      Scripts scripts = new Scripts(files.variables(), diagnostics);
      return new Parsed(scripts.add(sql.toArray(Span[]::new)).script(), diagnostics);
    }
    if (files.paths().isEmpty() && files.texts().isEmpty()) {
      throw new TestFailure("the case has no \"statements\", and no --queries-file was given");
    }
    return new Parsed(files.read(diagnostics), diagnostics);
  }

  Compilation compile(Parsed parsed, Settings caseSettings, CaseSchemas schemas) {
    return Compilation.of(
        caseSettings, parsed.script(), parsed.diagnostics(), functions, schemas.registry());
  }
}
