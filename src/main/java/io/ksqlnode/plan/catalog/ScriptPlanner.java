package io.ksqlnode.plan.catalog;

import io.ksqlnode.format.Formats;
import io.ksqlnode.function.FunctionCatalog;
import io.ksqlnode.plan.InsertedRow;
import io.ksqlnode.plan.Program;
import io.ksqlnode.plan.Query;
import io.ksqlnode.plan.Source;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.tree.Script;
import io.ksqlnode.sql.tree.Statement;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Plans one script: each statement after the declarations that it uses, wherever they stand. */
public final class ScriptPlanner {
  private final Settings settings;
  private final FunctionCatalog functions;
  private final Formats formats;
  private final Diagnostics diagnostics;
  private final List<Script.Entry> entries;
  private final List<Statement> statements;
  private final Outline outline;
  private final Types types;
  private final Catalog catalog;
  private final TopicWriters writers;
  private final NavigableMap<Integer, Query> queries = new TreeMap<>();
  private final NavigableMap<Integer, InsertedRow> rows = new TreeMap<>();

  /** Neighbouring statements share one list of SETs. */
  private final IdentityHashMap<List<Statement.SetProperty>, Settings> settingsAfter =
      new IdentityHashMap<>();

  public ScriptPlanner(
      Script script,
      Settings settings,
      FunctionCatalog functions,
      Formats formats,
      Diagnostics diagnostics) {
    this.settings = settings;
    this.functions = functions;
    this.formats = formats;
    this.diagnostics = diagnostics;
    this.entries = script.entries();
    this.statements = script.statements();
    this.outline = new Outline(statements, diagnostics);
    this.types = new Types(outline, diagnostics);
    this.catalog = new Catalog(outline, types);
    this.writers = new TopicWriters(statements, outline, this::settingsAt);
  }

  /** The program, which means nothing if there are errors among the diagnostics. */
  public Program plan() {
    List<Integer> positions = IntStream.range(0, statements.size()).boxed().toList();
    for (int position : DependencyOrder.of(positions, this::dependencies)) {
      Step step = stepAt(position);
      if (outline.declaresSource(position)) {
        catalog.put(position, diagnostics.attempt(() -> declare(position, step)));
      } else {
        diagnostics.check(() -> planOther(position, step));
      }
    }
    RunningQueries running = running();
    Map<Integer, Query> remaining = running.remaining();
    remaining.forEach((position, query) -> catalog.checkSourcesOf(query, position, diagnostics));
    rows.keySet().removeIf(catalog::usesDropped);
    return new Program(
        catalog.remaining(),
        new QueryOrder(remaining, diagnostics).sorted(),
        List.copyOf(rows.values()),
        Connectors.of(statements, diagnostics),
        all(Statement.AssertTopic.class),
        all(Statement.AssertSchema.class),
        running.pausedIds(),
        types.remaining(),
        diagnostics.all());
  }

  private List<Integer> dependencies(int position) {
    return writers.of(position).map(List::of).orElseGet(() -> catalog.usedBy(position));
  }

  private Step stepAt(int position) {
    return new Step(
        catalog.namesAt(position), settingsAt(position), functions, formats, diagnostics);
  }

  private Settings settingsAt(int position) {
    return settingsAfter.computeIfAbsent(entries.get(position).settings(), this::after);
  }

  private Settings after(List<Statement.SetProperty> sets) {
    Settings result = settings;
    for (Statement.SetProperty set : sets) {
      String value = set.value();
      result = value == null ? result : result.set(set.key(), value, set.span(), diagnostics);
    }
    return result;
  }

  private Source declare(int position, Step step) {
    Statement statement = statements.get(position);
    if (statement instanceof Statement.CreateAs create) {
      Query query = PersistentQueries.create(create, step);
      queries.put(position, query);
      return query.sink();
    }
    return statement instanceof Statement.CreateSource create
        ? DeclaredSources.create(create, writers.of(position).flatMap(catalog::planned), step)
        : DeclaredSources.alter((Statement.AlterSource) statement, step);
  }

  private void planOther(int position, Step step) {
    Statement statement = statements.get(position);
    if (statement instanceof Statement.InsertInto insert) {
      queries.put(position, PersistentQueries.insert(insert, step));
    } else if (statement instanceof Statement.InsertValues insert) {
      rows.put(position, InsertedRows.plan(insert, step));
    } else if (statement instanceof Statement.CreateType) {
      types.declaredAt(position);
    } else if (statement instanceof Statement.SetProperty set) {
      after(List.of(set));
    } else if (statement instanceof Statement.Interactive) {
      diagnostics.add(
          Diagnostic.warning("skipped-statement", "a query file skips this", statement.span())
              .withHint("`ksql-node query` runs it"));
    } else if (statement instanceof Statement.TestAssertion) {
      step.report(
          "misplaced-assertion",
          "this ASSERT can stand only in a SQL test",
          statement.span(),
          "move it to a file for `ksql-node test`");
    }
  }

  private RunningQueries running() {
    RunningQueries running = new RunningQueries(queries, outline, diagnostics);
    boolean allPlanned = !diagnostics.hasErrors();
    for (int position = 0; position < statements.size(); position++) {
      if (statements.get(position) instanceof Statement.ControlQuery control) {
        running.control(control, position, allPlanned);
      }
    }
    return running;
  }

  private <T extends Statement> List<T> all(Class<T> kind) {
    return statements.stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}
