package io.ksqlnode.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Holds the table in docs/settings.md to the declarations. -Ddocs.write=true rewrites it. */
class SettingsPageTest {
  private static final Path PAGE = Path.of("docs/settings.md");
  private static final String MARKER = "<!-- Generated from Keys.java by SettingsPageTest. -->\n";

  @Test
  void thePageListsEverySetting() throws IOException {
    String page = Files.readString(PAGE);
    String expected = page.substring(0, page.indexOf(MARKER)) + MARKER + table();
    if (Boolean.getBoolean("docs.write")) {
      Files.writeString(PAGE, expected);
    }
    assertThat(PAGE).as("run this test with -Ddocs.write=true").content().isEqualTo(expected);
  }

  private static String table() {
    StringBuilder table = new StringBuilder("\n| setting | value | default | `SET` | meaning |\n");
    table.append("| --- | --- | --- | --- | --- |\n");
    for (Setting<?> setting : Keys.all()) {
      table.append(
          row(
              setting.name(),
              setting.scope() == Setting.Scope.SECRET ? "a secret" : setting.typeName(),
              setting.defaultText().isEmpty() ? "" : "`" + setting.defaultText() + "`",
              setting.scope() == Setting.Scope.QUERY,
              setting.doc()));
    }
    for (Family family : Family.values()) {
      table.append(row(family.prefix + "*", "text", "", family == Family.FUNCTIONS, family.doc));
    }
    return table.toString();
  }

  private static String row(String name, String type, String value, boolean set, String doc) {
    return "| `%s` | %s | %s | %s | %s |\n".formatted(name, type, value, set ? "yes" : "", doc);
  }
}
