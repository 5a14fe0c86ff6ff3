package io.ksqlnode.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.node.Compilation;
import io.ksqlnode.node.QueryFiles;
import io.ksqlnode.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** These pages open with a whole queries file, which a reader may copy. */
class DocumentedSqlTest {
  private static final Pattern BLOCK = Pattern.compile("```sql\n(.*?)```", Pattern.DOTALL);

  @ParameterizedTest
  @ValueSource(strings = {"README.md", "docs/classic.md", "docs/connectors.md", "docs/language.md"})
  void theFirstBlockCompiles(String page, @TempDir Path directory) throws IOException {
    String sql =
        BLOCK.matcher(Files.readString(Path.of(page))).results().findFirst().orElseThrow().group(1);
    Path file = Files.writeString(directory.resolve("queries.sql"), sql);
    QueryFiles files = new QueryFiles(List.of(file), List.of(), Map.of());
    assertThat(Compilation.of(Settings.defaults(), files).program().queries()).isNotEmpty();
  }
}
