package io.ksqlnode.plan.catalog;

import io.ksqlnode.format.Formats;
import io.ksqlnode.function.FunctionCatalog;
import io.ksqlnode.plan.select.Mistakes;
import io.ksqlnode.plan.select.Names;
import io.ksqlnode.plan.select.QueryPlanner;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.Span;

/** What one statement is planned with: the names and the settings that hold where it stands. */
record Step(
    Names names,
    Settings settings,
    FunctionCatalog functions,
    Formats formats,
    Diagnostics diagnostics) {

  QueryPlanner planner() {
    return new QueryPlanner(names, functions, settings, diagnostics);
  }

  void report(String code, String message, Span span, String hint) {
    diagnostics.add(Mistakes.error(code, message, span, hint));
  }
}
