package io.ksqlnode.plan;

import io.ksqlnode.format.Formats;
import io.ksqlnode.function.FunctionCatalog;
import io.ksqlnode.plan.catalog.ProgramNames;
import io.ksqlnode.plan.catalog.ScriptPlanner;
import io.ksqlnode.plan.catalog.Step;
import io.ksqlnode.plan.optimizer.Optimizer;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.tree.Script;
import io.ksqlnode.sql.tree.Statement;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Turns statements into what is to run. A source without columns asks its format for a schema, so
 * planning can throw {@link io.ksqlnode.format.UnavailableException}.
 */
public final class Planner {
  private final Settings settings;
  private final FunctionCatalog functions;
  private final Formats formats;

  public Planner(Settings settings, FunctionCatalog functions, Formats formats) {
    this.settings = settings;
    this.functions = functions;
    this.formats = formats;
  }

  /**
   * Plans the statements of query files.
   *
   * @param diagnostics those found so far, such as the parser's
   * @throws io.ksqlnode.sql.DiagnosticException with all of them, if any is an error
   */
  public Program plan(Script script, Diagnostics diagnostics) {
    Program program = new ScriptPlanner(script, settings, functions, formats, diagnostics).plan();
    if (diagnostics.hasErrors()) {
      throw new DiagnosticException(withDialectHint(diagnostics.all(), script));
    }
    return program.withQueries(
        program.queries().stream()
            .map(query -> query.withRoot(Optimizer.optimize(query.root())))
            .toList());
  }

  /** The dialect is never guessed, but files that are right in the other one are told so. */
  private List<Diagnostic> withDialectHint(List<Diagnostic> found, Script script) {
    String setting = Keys.DIALECT.name();
    if (settings.isSet(Keys.DIALECT)
        || found.stream().anyMatch(each -> String.valueOf(each.hint()).contains(setting))) {
      return found;
    }
    Diagnostics asClassic = new Diagnostics();
    Settings classic = settings.with(Map.of(setting, "classic"));
    new ScriptPlanner(script, classic, functions, formats, asClassic).plan();
    boolean parsed = script.statements().stream().noneMatch(Statement.Broken.class::isInstance);
    if (asClassic.hasErrors() || !parsed) {
      return found;
    }
    return found.stream()
        .map(
            each ->
                each.isError()
                    ? each.withHint(
                        (each.hint() == null ? "" : each.hint() + "; ")
                            + "a KSQL 5.x file needs "
                            + setting
                            + "=classic")
                    : each)
        .toList();
  }

  /**
   * Plans a SELECT over a program's streams and tables.
   *
   * @throws io.ksqlnode.sql.DiagnosticException with all of its mistakes
   */
  public Selection select(Program program, io.ksqlnode.sql.tree.Query query) {
    Diagnostics diagnostics = new Diagnostics();
    Step step = new Step(new ProgramNames(program), settings, functions, formats, diagnostics);
    Optional<Selection> planned = diagnostics.attempt(() -> step.select(query));
    diagnostics.throwIfErrors();
    Selection selection = planned.orElseThrow();
    return new Selection(
        Optimizer.optimize(selection.root()), selection.follows(), selection.limit());
  }
}
