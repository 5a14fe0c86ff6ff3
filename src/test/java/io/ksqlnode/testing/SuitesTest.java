package io.ksqlnode.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.ksqlnode.node.QueryFiles;
import io.ksqlnode.settings.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the tests that are data, as {@code ksql-node test} does. */
class SuitesTest {
  /** In these, ksqlDB's EMIT FINAL loses a window that we write: see docs/compatibility.md. */
  private static final Set<String> KNOWN_DIFFERENCES =
      Set.of(
          "should include out of order events before window end plus grace period passes",
          "should support final results for hopping windows",
          "should suppress after a filter WHERE clause");

  @TestFactory
  Stream<DynamicTest> ownSuites() {
    return run(Path.of("src/test/resources/suites"));
  }

  /** The cases derived from ksqlDB's are under another licence, so they lie outside the project. */
  @TestFactory
  Stream<DynamicTest> conformance() {
    Path cases = Path.of(System.getProperty("conformance.dir", "../shared/conformance"));
    assumeTrue(Files.isDirectory(cases), "there are no conformance cases in " + cases);
    return run(cases);
  }

  private static Stream<DynamicTest> run(Path directory) {
    List<TestCase> tests = TestFiles.find(List.of(directory));
    assertThat(tests).isNotEmpty();
    QueryFiles none = new QueryFiles(List.of(), List.of(), Map.of());
    return new TestRunner(Settings.defaults(), none)
        .run(tests, outcome -> {}).stream().map(SuitesTest::asTest);
  }

  private static DynamicTest asTest(Outcome outcome) {
    TestCase test = outcome.test();
    boolean known =
        outcome.status() == Outcome.Status.FAILED
            && test.file().endsWith("state/suppress.json")
            && KNOWN_DIFFERENCES.contains(test.name());
    return dynamicTest(
        test.toString(),
        () -> {
          assumeFalse(known, "a known difference from ksqlDB");
          assertTrue(outcome.passed(), () -> test + "\n" + outcome.details());
        });
  }
}
