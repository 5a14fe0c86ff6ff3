package io.ksqlnode.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.cli.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What explain and plan --against print, and exit with. */
class ReportsTest {
  private static final String BEFORE = Sql.golden("before.sql").toString();
  private static final String AFTER = Sql.golden("after.sql").toString();

  @ParameterizedTest
  @CsvSource({"text, explain.txt", "json, explain.json", "mermaid, explain.mmd"})
  void explains(String format, String golden) throws IOException {
    Sql.assertGolden(golden, run(0, "explain", BEFORE, "--format", format));
  }

  @ParameterizedTest
  @CsvSource({"text, plan.txt", "json, plan.json", "markdown, plan.md"})
  void plansAgainstOtherFiles(String format, String golden) throws IOException {
    Sql.assertGolden(golden, run(3, "plan", AFTER, "--against", BEFORE, "--format", format));
  }

  @Test
  void onlyFailOnChangeMakesASafeChangeFail(@TempDir Path directory) throws IOException {
    String more =
        Files.writeString(
                directory.resolve("more.sql"), "CREATE STREAM more AS SELECT * FROM clicks")
            .toString();

    run(0, "plan", BEFORE, "--against", BEFORE, "--fail-on-change");
    run(0, "plan", BEFORE, more, "--against", BEFORE);
    run(1, "plan", BEFORE, more, "--against", BEFORE, "--fail-on-change");
    run(2, "plan", BEFORE, "--against", directory.resolve("absent").toString());
  }

  @Test
  void markupInANameStaysText(@TempDir Path directory) throws IOException {
    String sql = "CREATE STREAM odd WITH (QUERY_ID = 'a\"]|<b>@x') AS SELECT * FROM clicks";
    String odd = Files.writeString(directory.resolve("odd.sql"), sql).toString();

    assertThat(run(0, "explain", BEFORE, odd, "--format=mermaid"))
        .contains("[\"a#34;#93;#124;#60;b#62;#64;x\"]");
    assertThat(run(0, "plan", BEFORE, odd, "--against", BEFORE, "--format=markdown"))
        .contains("| a\"\\]\\|\\<b\\>@&#8203;x | added |");
  }

  private static String run(int expectedCode, String... arguments) {
    return Outcome.of(List.of(arguments)).outAfter(expectedCode);
  }
}
