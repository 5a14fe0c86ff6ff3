package io.ksqlnode.cli;

import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Span;
import io.ksqlnode.testing.JUnitXml;
import io.ksqlnode.testing.Outcome;
import io.ksqlnode.testing.TestCase;
import io.ksqlnode.testing.TestFiles;
import io.ksqlnode.testing.TestRunner;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ksql-node test}. */
@Command(name = "test", description = "Run tests of your SQL. Needs no broker.")
final class TestCommand implements Callable<Integer> {
  @Mixin private SharedFlags flags = new SharedFlags();

  @Parameters(
      paramLabel = "PATH",
      description = "Suites (*.json), SQL tests (*.sql), or directories of them.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = {"-s", "--sql-file"},
      paramLabel = "FILE",
      description = "The statements of one test.")
  private @Nullable Path statements;

  @Option(
      names = {"-i", "--input-file"},
      paramLabel = "FILE",
      description = "Its input records.")
  private @Nullable Path inputs;

  @Option(
      names = {"-o", "--output-file"},
      paramLabel = "FILE",
      description = "The records that it must give.")
  private @Nullable Path outputs;

  @Option(
      names = {"--filter", "--name"},
      paramLabel = "TEXT",
      description = "Run only the tests whose names hold this.")
  private String filter = "";

  @Option(names = "--junit-xml", paramLabel = "FILE", description = "Also write a JUnit report.")
  private @Nullable Path report;

  @Option(
      names = {"-v", "--verbose"},
      description = "List the tests that pass too.")
  private boolean verbose;

  @Override
  public Integer call() throws IOException {
    Settings settings = flags.settings();
    if (!settings.isSet(Keys.LOG_LEVEL)) {
      // Tests send bad records on purpose, and a failure shows its own dead letters.
      Logging.configure(settings.with(Map.of(Keys.LOG_LEVEL.name(), "error")));
    }
    List<TestCase> found = tests();
    List<TestCase> tests = found.stream().filter(this::isWanted).toList();
    List<Outcome> outcomes =
        new TestRunner(settings, flags.files(settings)).run(tests, this::print);
    if (report != null) {
      Files.createDirectories(report.toAbsolutePath().resolveSibling("."));
      Files.writeString(report, JUnitXml.of(outcomes));
    }
    if (tests.isEmpty()) {
      String hint =
          found.isEmpty()
              ? "a suite is a *.json file with a list of \"tests\"; a SQL test starts with --@test: name"
              : "no name holds '" + filter + "'";
      flags
          .err()
          .println(Diagnostic.error("no-tests", "no tests were found", Span.NONE).withHint(hint));
      return ExitCode.FAILED;
    }
    long passed = outcomes.stream().filter(Outcome::passed).count();
    flags.out().println(passed + " passed, " + (outcomes.size() - passed) + " failed");
    return passed == outcomes.size() ? ExitCode.DONE : ExitCode.FAILED;
  }

  private List<TestCase> tests() {
    List<TestCase> tests = new ArrayList<>(TestFiles.find(paths));
    if (statements != null && outputs != null) {
      tests.add(TestFiles.triple(statements, inputs, outputs));
    } else if (paths.isEmpty() || statements != null || inputs != null || outputs != null) {
      throw new CommandLine.ParameterException(
          flags.command(), "give a PATH of tests, or both --sql-file and --output-file");
    }
    return tests;
  }

  private boolean isWanted(TestCase test) {
    return test.name().toLowerCase(Locale.ROOT).contains(filter.toLowerCase(Locale.ROOT));
  }

  private void print(Outcome outcome) {
    PrintWriter out = flags.out();
    if (!outcome.passed()) {
      out.println(
          Diagnostic.printable("FAIL " + outcome.test() + "\n" + outcome.details().indent(4)));
    } else if (verbose) {
      out.println(Diagnostic.printable("ok   " + outcome.test()));
    }
  }
}
