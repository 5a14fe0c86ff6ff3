package io.ksqlnode.query;

import io.ksqlnode.deploy.connect.ConnectClient;
import io.ksqlnode.format.registry.Registries;
import io.ksqlnode.function.FunctionCatalog;
import io.ksqlnode.node.Compilation;
import io.ksqlnode.node.QueryFiles;
import io.ksqlnode.plan.Planner;
import io.ksqlnode.plan.Selection;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.SourceFile;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.Suggestions;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.Request;
import io.ksqlnode.sql.tree.Script;
import io.ksqlnode.sql.tree.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/**
 * One statement, read after the query files so that it has their names and variables. Declarations
 * and SETs may come before it. The files are planned only if the answer needs them.
 */
final class Question {
  private final Diagnostics diagnostics = new Diagnostics();
  private final Script script;
  private final Statement.Interactive statement;
  private final Settings nodeSettings;
  private final Settings settings;

  Question(String sql, Settings nodeSettings, QueryFiles files) {
    this.nodeSettings = nodeSettings;
    SourceFile text = new SourceFile("SQL", sql);
    Script all = new QueryFiles(files.paths(), List.of(text), files.variables()).read(diagnostics);
    diagnostics.throwIfErrors();
    List<Script.Entry> entries = all.entries();
    List<Script.Entry> own =
        entries.stream().filter(entry -> entry.statement().span().file().equals(text)).toList();
    if (own.isEmpty()) {
      throw refusal("there is no statement", Span.NONE);
    }
    Script.Entry last = own.get(own.size() - 1);
    own.subList(0, own.size() - 1).forEach(entry -> requireDeclaration(entry.statement()));
    if (!(last.statement() instanceof Statement.Interactive asked)) {
      throw refusal("this statement has no answer", last.statement().span());
    }
    statement = asked;
    script = new Script(entries.stream().filter(entry -> !entry.equals(last)).toList(), all.hash());
    Settings changed = nodeSettings;
    for (Statement.SetProperty set : last.settings()) {
      changed = changed.set(set.key(), String.valueOf(set.value()), set.span(), diagnostics);
    }
    diagnostics.throwIfErrors();
    settings = changed;
  }

  Request request() {
    return statement.request();
  }

  Span span() {
    return statement.span();
  }

  /** The node's, with the statement's SETs. */
  Settings settings() {
    return settings;
  }

  /** Plans the files, and then any more statements. */
  Compilation compile(Statement... more) {
    List<Script.Entry> entries = new ArrayList<>(script.entries());
    Arrays.stream(more).forEach(each -> entries.add(new Script.Entry(each, List.of())));
    return Compilation.of(
        nodeSettings,
        new Script(entries, script.hash()),
        diagnostics,
        functions(),
        Registries.open(nodeSettings));
  }

  Selection select(Request.Rows rows, Compilation compilation) {
    return new Planner(settings, compilation.functions(), compilation.formats())
        .select(compilation.program(), rows.query());
  }

  FunctionCatalog functions() {
    FunctionCatalog functions = Compilation.loadFunctions(nodeSettings, diagnostics);
    diagnostics.throwIfErrors();
    return functions;
  }

  ConnectClient connect() {
    return ConnectClient.of(settings)
        .orElseThrow(
            () ->
                Diagnostic.error("missing-setting", "ksql.connect.url is not set", span())
                    .withHint("add --set ksql.connect.url=http://HOST:8083")
                    .exception());
  }

  /** The error for a name that is none of those that there are. */
  static DiagnosticException unknown(
      String code, String kind, Name name, Collection<String> known) {
    return Diagnostic.error("unknown-" + code, "there is no " + kind + " " + name, name.span())
        .withHint(Suggestions.didYouMean(name.text(), known))
        .exception();
  }

  private static void requireDeclaration(Statement statement) {
    if (statement instanceof Statement.Interactive) {
      throw refusal("only one statement can be answered", statement.span());
    }
    if (!(statement instanceof Statement.CreateSource
        || statement instanceof Statement.CreateType
        || statement instanceof Statement.SetProperty)) {
      throw refusal("this statement would change the cluster", statement.span());
    }
  }

  private static DiagnosticException refusal(String message, Span span) {
    return Diagnostic.error("not-a-query", message, span)
        .withHint("query runs one SELECT, PRINT, SHOW, DESCRIBE or EXPLAIN; the node runs the rest")
        .exception();
  }
}
