package io.ksqlnode.testing;

import io.ksqlnode.node.Compilation;
import io.ksqlnode.plan.InsertedRow;
import io.ksqlnode.sql.SourceFile;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.Expectation;
import io.ksqlnode.sql.tree.Script;
import io.ksqlnode.sql.tree.Statement;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A test written in SQL. Its declarations are planned together, as a query file's are; then its
 * INSERTs and ASSERTs run in order. A statement that changes what they have met starts a new phase.
 *
 * @param shared what stands above the file's first test
 */
record SqlTest(Span shared, Span body) {
  private static final Pattern START = Pattern.compile("(?im)^[ \\t]*--[ \\t]*@test[ \\t]*:(.*)$");
  private static final Pattern REFUSED =
      Pattern.compile("(?im)^[ \\t]*--[ \\t]*@expected\\.error\\b");

  static List<TestCase> read(Path path, SourceFile file) {
    List<MatchResult> starts = START.matcher(file.text()).results().toList();
    List<TestCase> tests = new ArrayList<>();
    for (int i = 0; i < starts.size(); i++) {
      int end = i + 1 < starts.size() ? starts.get(i + 1).start() : file.text().length();
      SqlTest test =
          new SqlTest(
              new Span(file, 0, starts.get(0).start()), new Span(file, starts.get(i).start(), end));
      tests.add(new TestCase(path, starts.get(i).group(1).strip(), test::run));
    }
    return tests;
  }

  private void run(Workbench workbench) {
    if (REFUSED.matcher(body.text()).find()) {
      Refusal.expect(() -> execute(workbench));
    } else {
      execute(workbench);
    }
  }

  private void execute(Workbench workbench) {
    Workbench.Parsed parsed = workbench.read(List.of(shared, body));
    Script script = parsed.script();
    if (script.entries().isEmpty() && !parsed.diagnostics().hasErrors()) {
      throw new TestFailure("the test has no statements");
    }
    CaseSchemas schemas = workbench.newSchemas(workbench.settings());
    IntFunction<Compilation> upTo =
        end -> workbench.compile(declarations(parsed, end), workbench.settings(), schemas);
    List<Statement> statements = script.statements();
    int end = endOfPhase(statements, 0);
    Pipeline pipeline = new Pipeline(upTo.apply(end));
    RowAssertions assertions = new RowAssertions(pipeline);
    play(statements.subList(0, end), pipeline, assertions);
    while (end < statements.size()) {
      int start = end;
      end = endOfPhase(statements, start);
      pipeline.change(upTo.apply(end));
      play(statements.subList(start, end), pipeline, assertions);
    }
  }

  /** The next statement that changes what an INSERT or an ASSERT has already met. */
  private static int endOfPhase(List<Statement> statements, int start) {
    boolean acted = false;
    for (int i = start; i < statements.size(); i++) {
      Statement statement = statements.get(i);
      if (acted && changesEarlier(statement)) {
        return i;
      }
      acted |=
          statement instanceof Statement.InsertValues
              || statement instanceof Statement.TestAssertion;
    }
    return statements.size();
  }

  private static boolean changesEarlier(Statement statement) {
    return (statement instanceof Statement.CreateAs query && query.orReplace())
        || (statement instanceof Statement.CreateSource source && source.orReplace())
        || statement instanceof Statement.AlterSource
        || statement instanceof Statement.DropSource
        || statement instanceof Statement.ControlQuery;
  }

  private static Workbench.Parsed declarations(Workbench.Parsed parsed, int end) {
    List<Script.Entry> entries =
        parsed.script().entries().subList(0, end).stream()
            .filter(entry -> !(entry.statement() instanceof Statement.TestAssertion))
            .toList();
    return new Workbench.Parsed(new Script(entries, parsed.script().hash()), parsed.diagnostics());
  }

  private static void play(
      List<Statement> statements, Pipeline pipeline, RowAssertions assertions) {
    // By place, since a dialect may have rewritten the statement.
    Map<Span, InsertedRow> rows = new HashMap<>();
    pipeline.program().rows().forEach(row -> rows.put(row.statement().span(), row));
    for (Statement statement : statements) {
      InsertedRow row = rows.get(statement.span());
      if (row != null) {
        pipeline.insert(row);
      } else if (statement instanceof Statement.TestAssertion assertion) {
        List<String> differences =
            assertion.expectation() instanceof Expectation.NextRecord next
                ? assertions.differences(next)
                : differences((Expectation.Declaration) assertion.expectation(), pipeline);
        TestFailure.throwIfAny(
            differences.stream().map(difference -> assertion.span() + ": " + difference).toList());
      }
    }
  }

  private static List<String> differences(Expectation.Declaration expected, Pipeline pipeline) {
    Declaration source = new Declaration(pipeline, expected.name().text());
    List<String> differences = new ArrayList<>();
    source.kindDifference(expected.kind().name()).ifPresent(differences::add);
    if (!expected.columns().isEmpty()) {
      source.columnDifference(expected.columns()).ifPresent(differences::add);
    }
    expected
        .properties()
        .forEach(each -> source.propertyDifference(each).ifPresent(differences::add));
    return differences;
  }
}
