package io.ksqlnode.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each SQL block of the manual is a whole file, which a reader may copy. */
class DocumentedSqlTest {
  static Stream<Manual.Block> blocks() throws IOException {
    return Manual.blocks().stream().filter(block -> block.language().equals("sql"));
  }

  @ParameterizedTest
  @MethodSource("blocks")
  void itIsValidOrItsTestsPass(Manual.Block block, @TempDir Path directory) throws IOException {
    Path project = Manual.project(directory);
    Path file = Files.writeString(project.resolve("tests/block.sql"), block.text());
    String command = block.text().contains("--@test") ? "test" : "validate";
    Outcome outcome =
        Outcome.of(List.of(command, file.toString(), "--schemas=" + project.resolve("schemas")));
    assertThat(outcome.code()).as("%s%n%s", block, outcome).isZero();
  }
}
