package io.ksqlnode.testing;

import io.ksqlnode.node.Causes;
import io.ksqlnode.node.QueryFiles;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.testing.Outcome.Status;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs tests, each on its own topics, state and schema registry. */
public final class TestRunner {
  private static final Logger LOG = LoggerFactory.getLogger(TestRunner.class);

  private final Workbench workbench;

  /** The query files are those of a case that has no statements of its own. */
  public TestRunner(Settings settings, QueryFiles files) {
    this.workbench = new Workbench(settings, files);
  }

  /** Runs the tests on every core, and reports each in the order given. */
  public List<Outcome> run(List<TestCase> tests, Consumer<Outcome> report) {
    ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try {
      List<CompletableFuture<Outcome>> running =
          tests.stream().map(test -> CompletableFuture.supplyAsync(() -> run(test), pool)).toList();
      running.forEach(outcome -> report.accept(outcome.join()));
      return running.stream().map(CompletableFuture::join).toList();
    } finally {
      pool.shutdownNow();
    }
  }

  public Outcome run(TestCase test) {
    long start = System.nanoTime();
    Status status = Status.PASSED;
    String details = "";
    try {
      test.run(workbench);
    } catch (TestFailure | DiagnosticException failure) {
      status = Status.FAILED;
      details = String.valueOf(failure.getMessage());
    } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError crash) {
      LOG.debug("{} crashed", test, crash);
      status = Status.CRASHED;
      details = "crashed: " + Causes.describe(crash) + origin(crash);
    }
    return new Outcome(test, status, details, Duration.ofNanos(System.nanoTime() - start));
  }

  /** Enough to report the fault, or to see that it lies in a function jar. */
  private static String origin(Throwable crash) {
    for (StackTraceElement frame : crash.getStackTrace()) {
      if (frame.getModuleName() == null) {
        return " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")";
      }
    }
    return "";
  }
}
