package io.ksqlnode.plan.catalog;

import io.ksqlnode.format.Formats;
import io.ksqlnode.function.FunctionCatalog;
import io.ksqlnode.plan.Selection;
import io.ksqlnode.plan.classic.ClassicDialect;
import io.ksqlnode.plan.classic.ClassicFunctions;
import io.ksqlnode.plan.classic.RowKey;
import io.ksqlnode.plan.node.Project;
import io.ksqlnode.plan.select.Mistakes;
import io.ksqlnode.plan.select.Names;
import io.ksqlnode.plan.select.QueryPlanner;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.Statement;

/** What one statement is planned with: the names and the settings that hold where it stands. */
public record Step(
    Names names,
    Settings settings,
    FunctionCatalog functions,
    Formats formats,
    Diagnostics diagnostics) {

  /** Plans a SELECT that a person runs. */
  public Selection select(io.ksqlnode.sql.tree.Query query) {
    return planner().interactive(isClassic() ? classic().rewrite(query) : query);
  }

  boolean isClassic() {
    return settings.get(Keys.DIALECT) == Keys.Dialect.CLASSIC;
  }

  /** The statement in the modern dialect. */
  Statement modern(Statement statement) {
    return isClassic() ? classic().rewrite(statement) : statement;
  }

  /** Plans the query of a statement that {@link #modern} gave. */
  Project rows(io.ksqlnode.sql.tree.Query query) {
    return isClassic()
        ? RowKey.joined(planner().withImplicitKey(query))
        : planner().persistent(query);
  }

  QueryPlanner planner() {
    FunctionCatalog callable = isClassic() ? functions.with(ClassicFunctions.ALL) : functions;
    return new QueryPlanner(names, callable, settings, diagnostics);
  }

  void report(String code, String message, Span span, String hint) {
    diagnostics.add(Mistakes.error(code, message, span, hint));
  }

  private ClassicDialect classic() {
    return new ClassicDialect(names, functions, settings);
  }
}
