package io.ksqlnode.settings;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.Span;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Gathers settings from files, the environment and flags. What is given later wins. */
public final class SettingsLoader {
  private static final String VARIABLE_PREFIX = "KSQL_";

  /** What Kubernetes defines for a service named ksql-…, and what launchers and images read. */
  private static final Pattern NOT_A_SETTING =
      Pattern.compile(
          "KSQL_(.*_)?(SERVICE_HOST|SERVICE_PORT(_.*)?|PORT_\\d+_(TCP|UDP|SCTP)(_.*)?|OPTS)"
              + "|KSQL_(NODE|CUB|JMX|LOG4J|CLASSPATH|LOG_DIR|CONFIG_DIR|HOME|VERSION)(_.*)?");

  private static final Pattern SERVICE_ADDRESS = Pattern.compile("(tcp|udp|sctp)://.*");

  private final Map<String, String> environment;
  private final References references;
  private final Diagnostics diagnostics;
  private Settings settings = Settings.defaults();

  /** Mistakes go to {@code diagnostics}, and leave the rest of the settings usable. */
  public SettingsLoader(Map<String, String> environment, Diagnostics diagnostics) {
    this.environment = new TreeMap<>(environment);
    this.references = new References(environment);
    this.diagnostics = diagnostics;
  }

  /** Adds a file, as YAML unless its name says otherwise. */
  public void addFile(Path path) {
    boolean properties = SettingsSyntax.of(path).equals(Optional.of(SettingsSyntax.PROPERTIES));
    diagnostics.check(
        () -> {
          SettingsText text = SettingsText.read(path, Span.NONE);
          List<Given> entries = properties ? PropertiesFile.entries(text) : YamlFile.entries(text);
          entries.forEach(entry -> add(entry.key(), entry.value(), entry.span()));
        });
  }

  /** Adds the {@code KSQL_*} variables, by the rule of ksqlDB's image. */
  public void addEnvironment() {
    environment.forEach(
        (name, value) -> {
          if (name.startsWith(VARIABLE_PREFIX)
              && !NOT_A_SETTING.matcher(name).matches()
              && !SERVICE_ADDRESS.matcher(value).matches()) {
            addVariable(name, value);
          }
        });
  }

  /** Adds one setting, as from a flag. */
  public void add(String key, String value) {
    add(key, value, Span.NONE);
  }

  public Settings settings() {
    return settings;
  }

  private void add(String key, String value, Span span) {
    diagnostics.check(
        () -> settings = settings.with(key, references.resolve(value, span), span, diagnostics));
  }

  private void addVariable(String name, String value) {
    String key = keyOf(name);
    Diagnostics found = new Diagnostics();
    found.check(
        () ->
            settings = settings.with(key, references.resolve(value, Span.NONE), Span.NONE, found));
    for (Diagnostic each : found.all()) {
      // Other programs own variables too, so only one that is close to a setting is an error.
      boolean foreign =
          each.code().equals(InvalidSettingException.UNKNOWN) && Assignment.nearest(key).isEmpty();
      diagnostics.add(
          new Diagnostic(
              foreign ? Diagnostic.Severity.WARNING : each.severity(),
              each.code(),
              "environment variable " + name + ": " + each.message(),
              Span.NONE,
              each.hint()));
    }
  }

  /** One underscore stands for a dot, two for an underscore and three for a hyphen. */
  private static String keyOf(String variable) {
    return variable
        .substring(VARIABLE_PREFIX.length())
        .toLowerCase(Locale.ROOT)
        .replace('_', '.')
        .replace("...", "-")
        .replace("..", "_");
  }
}
