package io.ksqlnode.testing;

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
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A test written in SQL. Its declarations are planned together, as a query file's are; then its
 * INSERTs and ASSERTs run in order.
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
    List<Script.Entry> declarations =
        script.entries().stream()
            .filter(entry -> !(entry.statement() instanceof Statement.TestAssertion))
            .toList();
    Pipeline pipeline =
        new Pipeline(
            workbench.compile(
                new Workbench.Parsed(new Script(declarations, script.hash()), parsed.diagnostics()),
                workbench.settings(),
                workbench.newSchemas(workbench.settings())));
    // By place, since a dialect may have rewritten the statement.
    Map<Span, InsertedRow> rows = new HashMap<>();
    pipeline.program().rows().forEach(row -> rows.put(row.statement().span(), row));
    RowAssertions assertions = new RowAssertions(pipeline);
    for (Statement statement : script.statements()) {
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
