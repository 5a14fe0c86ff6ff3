package io.ksqlnode.streams;

import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.function.Description;
import io.ksqlnode.function.SqlFunction;
import io.ksqlnode.function.aggregate.Aggregates;
import io.ksqlnode.node.QueryFiles;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.testing.TestCase;
import io.ksqlnode.testing.TestFiles;
import io.ksqlnode.testing.TestRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples of aggregates that the function reference shows. */
class DocumentedExamplesTest {
  private static final String FUNCTION_EXAMPLE =
      """
      --@test: %s
      CREATE STREAM input (k INT KEY, n INT, s STRING) WITH (KAFKA_TOPIC = 'input', FORMAT = 'JSON');
      CREATE TABLE output AS SELECT k, %s AS result FROM input GROUP BY k HAVING COUNT(*) = 4;
      INSERT INTO input VALUES (1, 2, 'a');
      INSERT INTO input VALUES (1, 5, 'b');
      INSERT INTO input VALUES (1, NULL, NULL);
      INSERT INTO input VALUES (1, 2, 'a');
      ASSERT VALUES output (result) VALUES (%s);
      """;

  @Test
  void theAggregatesOfTheFunctionReference(@TempDir Path directory) throws IOException {
    List<String> examples = Aggregates.ALL.stream().map(DocumentedExamplesTest::asTest).toList();
    List<TestCase> tests =
        TestFiles.find(List.of(Files.write(directory.resolve("examples.sql"), examples)));
    assertThat(tests).isNotEmpty().hasSameSizeAs(examples);
    TestRunner runner =
        new TestRunner(Settings.defaults(), new QueryFiles(List.of(), List.of(), Map.of()));
    assertThat(runner.run(tests, outcome -> {}))
        .allSatisfy(outcome -> assertThat(outcome.passed()).as(outcome.details()).isTrue());
  }

  private static String asTest(SqlFunction function) {
    Description description = function.description();
    return FUNCTION_EXAMPLE.formatted(function.name(), description.example(), description.result());
  }
}
