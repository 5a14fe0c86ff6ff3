package io.ksqlnode.plan;

import io.ksqlnode.format.Formats;
import io.ksqlnode.function.FunctionCatalog;
import io.ksqlnode.plan.catalog.ProgramNames;
import io.ksqlnode.plan.catalog.ScriptPlanner;
import io.ksqlnode.plan.optimizer.Optimizer;
import io.ksqlnode.plan.select.QueryPlanner;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.tree.Script;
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
    diagnostics.throwIfErrors();
    return program.withQueries(
        program.queries().stream()
            .map(query -> query.withRoot(Optimizer.optimize(query.root())))
            .toList());
  }

  /**
   * Plans a SELECT over a program's streams and tables.
   *
   * @throws io.ksqlnode.sql.DiagnosticException with all of its mistakes
   */
  public Selection select(Program program, io.ksqlnode.sql.tree.Query query) {
    Diagnostics diagnostics = new Diagnostics();
    QueryPlanner planner =
        new QueryPlanner(new ProgramNames(program), functions, settings, diagnostics);
    Optional<Selection> planned = diagnostics.attempt(() -> planner.interactive(query));
    diagnostics.throwIfErrors();
    Selection selection = planned.orElseThrow();
    return new Selection(
        Optimizer.optimize(selection.root()), selection.follows(), selection.limit());
  }
}
