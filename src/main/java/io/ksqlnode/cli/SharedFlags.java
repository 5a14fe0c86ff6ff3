package io.ksqlnode.cli;

import io.ksqlnode.node.Compilation;
import io.ksqlnode.node.QueryFiles;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Setting;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.settings.SettingsLoader;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.Span;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The flags that every command takes, and the settings and query files that they lead to. */
@Command(abbreviateSynopsis = true)
class SharedFlags {
  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  @Option(
      names = "--queries-file",
      paramLabel = "PATH",
      description = "A query file, or a directory of *.sql. Repeatable.")
  private List<Path> queryFiles = new ArrayList<>();

  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "Settings, as YAML or *.properties. Repeatable.")
  private List<Path> settingsFiles = new ArrayList<>();

  @Option(names = "--set", paramLabel = "KEY=VALUE", description = "Any setting. Repeatable.")
  private Map<String, String> assignments = new LinkedHashMap<>();

  @Option(
      names = "--define",
      paramLabel = "NAME=VALUE",
      description = "A SQL variable. Repeatable.")
  private Map<String, String> variables = new LinkedHashMap<>();

  @Option(names = "--local", description = "Run a one-node Kafka in this process, on loopback.")
  private boolean local;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  private final Map<Setting<?>, String> named = new LinkedHashMap<>();
  private Settings loaded = Settings.defaults();

  @Option(
      names = "--bootstrap-servers",
      paramLabel = "HOSTS",
      description = "The Kafka brokers (localhost:9092).")
  void bootstrapServers(String value) {
    named.put(Keys.BOOTSTRAP_SERVERS, value);
  }

  @Option(
      names = "--service-id",
      paramLabel = "ID",
      description = "Nodes with the same id share the work.")
  void serviceId(String value) {
    named.put(Keys.SERVICE_ID, value);
  }

  @Option(names = "--state-dir", paramLabel = "DIR", description = "Where local state is kept.")
  void stateDir(String value) {
    named.put(Keys.STATE_DIR, value);
  }

  @Option(
      names = "--http-host",
      paramLabel = "HOST",
      description = "Where HTTP listens (127.0.0.1).")
  void httpHost(String value) {
    named.put(Keys.HTTP_HOST, value);
  }

  @Option(
      names = "--http-port",
      paramLabel = "PORT",
      description = "Its port (8088); 0 is any free one.")
  void httpPort(String value) {
    named.put(Keys.HTTP_PORT, value);
  }

  @Option(
      names = "--label",
      paramLabel = "TEXT",
      description = "Shown in /status: say, a Git commit.")
  void label(String value) {
    named.put(Keys.LABEL, value);
  }

  @Option(
      names = "--schemas",
      paramLabel = "DIR",
      description = "Schema files that stand in for a registry.")
  void schemas(String value) {
    named.put(Keys.SCHEMAS_DIR, value);
  }

  /** The command that has these flags. */
  CommandLine command() {
    return Objects.requireNonNull(command).commandLine();
  }

  PrintWriter out() {
    return command().getOut();
  }

  PrintWriter err() {
    return command().getErr();
  }

  /** The settings. Prints warnings, throws errors, and sets up logging. */
  Settings settings() {
    Diagnostics diagnostics = new Diagnostics();
    Settings settings = settings(diagnostics);
    diagnostics.throwIfErrors();
    warn(diagnostics.all());
    return settings;
  }

  /**
   * The settings, as far as they are right. Flags win over the environment, and that over files.
   */
  Settings settings(Diagnostics diagnostics) {
    SettingsLoader loader = new SettingsLoader(System.getenv(), diagnostics);
    settingsPaths().forEach(loader::addFile);
    loader.addEnvironment();
    assignments.forEach(loader::add);
    named.forEach((setting, value) -> loader.add(setting.name(), value));
    loaded = loader.settings();
    Logging.configure(loaded);
    return loaded;
  }

  /** The query files that flags name, or else those that the settings do. There may be none. */
  QueryFiles files(Settings settings) {
    List<Path> paths = queryPaths().isEmpty() ? settings.get(Keys.QUERIES_FILES) : queryPaths();
    return new QueryFiles(paths, List.of(), variables);
  }

  /** As {@link #files}, for a command that has nothing to do without any. */
  QueryFiles requiredFiles(Settings settings) {
    QueryFiles files = files(settings);
    if (files.paths().isEmpty()) {
      throw Diagnostic.error("no-queries", "no query files were given", Span.NONE)
          .withHint("name them with --queries-file PATH, or see --help")
          .exception();
    }
    return files;
  }

  /** Plans the query files, of which there may be none. Prints warnings, and throws errors. */
  Compilation compile(Settings settings) {
    Compilation compilation = Compilation.of(settings, files(settings));
    warn(compilation.program().warnings());
    return compilation;
  }

  /**
   * The cluster that the settings name, or with --local a new one. Use its settings from now on.
   */
  Cluster cluster(Settings settings) {
    return local ? Cluster.local(settings) : Cluster.external(settings);
  }

  /** For a subclass's flag that stands for a setting. */
  void set(Setting<?> setting, String value) {
    named.put(setting, value);
  }

  Map<String, String> variables() {
    return variables;
  }

  /** The settings that were last loaded. */
  Settings loaded() {
    return loaded;
  }

  List<Path> queryPaths() {
    return queryFiles;
  }

  List<Path> settingsPaths() {
    return settingsFiles;
  }

  /** Prints warnings. Where the log is JSON, they go into it, so that every line stays JSON. */
  void warn(List<Diagnostic> warnings) {
    for (Diagnostic warning : warnings) {
      if (loaded.get(Keys.LOG_FORMAT) == Keys.LogFormat.JSON) {
        LoggerFactory.getLogger(SharedFlags.class).warn(warning.render());
      } else {
        err().println(warning.render() + "\n");
      }
    }
  }
}
