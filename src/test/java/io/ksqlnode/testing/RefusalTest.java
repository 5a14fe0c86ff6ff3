package io.ksqlnode.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.node.QueryFiles;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.Span;
import io.ksqlnode.testing.Outcome.Status;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RefusalTest {
  private static Status whenPlanningThrows(RuntimeException thrown) {
    Runnable planning =
        () -> {
          throw thrown;
        };
    TestCase test =
        new TestCase(Path.of("suite.json"), "refused", bench -> Refusal.expect(planning));
    return new TestRunner(Settings.defaults(), new QueryFiles(List.of(), List.of(), Map.of()))
        .run(test)
        .status();
  }

  private static RuntimeException diagnostic(String code) {
    return Diagnostic.error(code, "no", Span.NONE).exception();
  }

  @Test
  void onlyADiagnosticAboutTheStatementsIsARefusal() {
    assertThat(whenPlanningThrows(diagnostic("unknown-column"))).isEqualTo(Status.PASSED);
    assertThat(whenPlanningThrows(diagnostic("unreadable-file"))).isEqualTo(Status.FAILED);
    assertThat(whenPlanningThrows(new DiagnosticException(List.of()))).isEqualTo(Status.FAILED);
    assertThat(whenPlanningThrows(new IllegalStateException())).isEqualTo(Status.CRASHED);
  }
}
