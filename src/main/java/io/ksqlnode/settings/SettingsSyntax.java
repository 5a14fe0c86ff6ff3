package io.ksqlnode.settings;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a settings file is written. */
public enum SettingsSyntax {
  PROPERTIES,
  YAML;

  private static final Pattern LAST_EXTENSION =
      Pattern.compile(".*\\.(properties|props|conf|config|yaml|yml|sql|ksql)(\\..*)?");

  /**
   * What the last extension that we know says: {@code server.properties.prod} holds properties, and
   * {@code app.config.sql} no settings.
   */
  public static Optional<SettingsSyntax> of(Path file) {
    Matcher name =
        LAST_EXTENSION.matcher(String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT));
    if (!name.matches()) {
      return Optional.empty();
    }
    return switch (name.group(1)) {
      case "sql", "ksql" -> Optional.empty();
      case "yaml", "yml" -> Optional.of(YAML);
      default -> Optional.of(PROPERTIES);
    };
  }
}
