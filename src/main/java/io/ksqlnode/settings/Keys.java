package io.ksqlnode.settings;

import static io.ksqlnode.settings.Setting.Scope.NODE;
import static io.ksqlnode.settings.Setting.Scope.QUERY;
import static io.ksqlnode.settings.Setting.Scope.SECRET;
import static io.ksqlnode.settings.ValueType.BOOLEAN;
import static io.ksqlnode.settings.ValueType.MILLIS;
import static io.ksqlnode.settings.ValueType.NAME;
import static io.ksqlnode.settings.ValueType.PATH;
import static io.ksqlnode.settings.ValueType.PATHS;
import static io.ksqlnode.settings.ValueType.POSITIVE;
import static io.ksqlnode.settings.ValueType.SERVERS;
import static io.ksqlnode.settings.ValueType.SIZE;
import static io.ksqlnode.settings.ValueType.TEXT;
import static io.ksqlnode.settings.ValueType.URLS;
import static io.ksqlnode.settings.ValueType.between;
import static io.ksqlnode.settings.ValueType.oneOf;

import io.ksqlnode.settings.Setting.Scope;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Every setting of ours. docs/settings.md is generated from this file, in its order. */
public final class Keys {
  private static final Map<String, Setting<?>> DECLARED = new LinkedHashMap<>();

  /** Which generation of the language the files are written in. */
  public enum Dialect {
    MODERN,
    CLASSIC
  }

  /** How log lines are written. */
  public enum LogFormat {
    PLAIN,
    JSON
  }

  public static final Setting<String> BOOTSTRAP_SERVERS =
      declare("bootstrap.servers", SERVERS, "localhost:9092", NODE, "The Kafka brokers.");
  public static final Setting<String> SERVICE_ID =
      declare("ksql.service.id", NAME, "default", NODE, "Nodes with the same id share the work.");
  public static final Setting<List<Path>> QUERIES_FILES =
      declare("ksql.queries.file", PATHS, "", NODE, "Query files, or directories of them.");
  public static final Setting<Path> STATE_DIR =
      declare("state.dir", PATH, ".ksql-node/state", NODE, "Where queries keep local state.");
  public static final Setting<String> HTTP_HOST =
      declare("ksql.http.host", NAME, "127.0.0.1", NODE, "The address that HTTP listens on.");
  public static final Setting<Integer> HTTP_PORT =
      declare(
          "ksql.http.port",
          between(-1, 65_535),
          "8088",
          NODE,
          "0 takes any free port, and -1 serves no HTTP.");
  public static final Setting<String> LABEL =
      declare(
          "ksql.label", TEXT, "", NODE, "Shown in /status and ksql_node_info: say, a Git commit.");
  public static final Setting<LogFormat> LOG_FORMAT =
      declare("ksql.log.format", oneOf(LogFormat.class), "plain", NODE, "The form of log lines.");
  public static final Setting<String> LOG_LEVEL =
      declare(
          "ksql.log.level",
          oneOf("error", "warn", "info", "debug"),
          "info",
          NODE,
          "At debug, Kafka's own lines appear too.");
  public static final Setting<Optional<Long>> MEMORY =
      optional(
          "ksql.memory",
          SIZE,
          NODE,
          "What all queries share for caches and buffers. By default it follows the container's limit.");
  public static final Setting<Duration> SHUTDOWN_TIMEOUT =
      declare(
          "ksql.shutdown.timeout.ms",
          MILLIS,
          "20000",
          NODE,
          "How long queries get to commit and close.");

  public static final Setting<Dialect> DIALECT =
      declare(
          "ksql.dialect", oneOf(Dialect.class), "modern", QUERY, "classic runs KSQL 5.x files.");
  public static final Setting<String> PROCESSING_GUARANTEE =
      declare(
          "processing.guarantee",
          oneOf("exactly_once_v2", "at_least_once"),
          "exactly_once_v2",
          QUERY,
          "With at_least_once, a crash may repeat rows. A query with state stays exactly once.");
  public static final Setting<String> AUTO_OFFSET_RESET =
      declare(
          "auto.offset.reset",
          oneOf("earliest", "latest"),
          "earliest",
          QUERY,
          "Where a new query starts.");
  public static final Setting<String> LOST_OFFSETS =
      declare(
          "ksql.lost.offsets",
          oneOf("hold", "earliest", "latest"),
          "hold",
          QUERY,
          "Where a query goes on if its offsets, or records that it had yet to read, are gone.");
  public static final Setting<Boolean> PARTIAL_REBUILD =
      declare(
          "ksql.rebuild.allow.partial",
          BOOLEAN,
          "false",
          QUERY,
          "A rebuild may go ahead although retention has dropped records that it needs.");
  public static final Setting<Boolean> FAIL_ON_BAD_RECORD =
      declare(
          "ksql.fail.on.bad.record",
          BOOLEAN,
          "false",
          QUERY,
          "A bad record fails its query, in place of becoming a dead letter.");
  public static final Setting<Optional<Integer>> SINK_PARTITIONS =
      optional(
          "ksql.sink.partitions",
          POSITIVE,
          QUERY,
          "Partitions of a new sink topic. By default, as many as its first source has.");
  public static final Setting<Optional<Integer>> SINK_REPLICAS =
      optional(
          "ksql.sink.replicas",
          between(1, Short.MAX_VALUE),
          QUERY,
          "Replicas of a new sink topic. By default, the broker's.");
  public static final Setting<Optional<Integer>> INTERNAL_REPLICAS =
      optional(
          "ksql.internal.topic.replicas",
          between(1, Short.MAX_VALUE),
          NODE,
          "Replicas of internal topics. By default, the broker's.");
  public static final Setting<String> OUTPUT_TOPIC_PREFIX =
      declare(
          "ksql.output.topic.name.prefix",
          TEXT,
          "",
          QUERY,
          "Put before the name of a sink that has no KAFKA_TOPIC.");
  public static final Setting<String> DEFAULT_KEY_FORMAT =
      declare(
          "ksql.persistence.default.format.key",
          NAME,
          "KAFKA",
          QUERY,
          "The key format of a source that names none.");
  public static final Setting<Optional<String>> DEFAULT_VALUE_FORMAT =
      optional(
          "ksql.persistence.default.format.value",
          NAME,
          QUERY,
          "The value format of a source that names none.");
  public static final Setting<Optional<Boolean>> WRAP_SINGLE_VALUES =
      optional(
          "ksql.persistence.wrap.single.values",
          BOOLEAN,
          QUERY,
          "WRAP_SINGLE_VALUE, where a statement leaves it out.");
  public static final Setting<Optional<Path>> EXTENSION_DIR =
      optional("ksql.extension.dir", PATH, NODE, "A directory of function jars.");

  public static final Setting<Optional<Path>> SCHEMAS_DIR =
      optional(
          "ksql.schemas.dir",
          PATH,
          NODE,
          "Schema files, one for each subject, that stand in for a registry offline.");
  public static final Setting<Optional<String>> REGISTRY_URL =
      optional(
          "ksql.schema.registry.url",
          URLS,
          NODE,
          "The Schema Registry. Several, with commas, are tried in turn.");
  public static final Setting<Optional<String>> REGISTRY_USER_INFO =
      optional(
          "ksql.schema.registry.basic.auth.user.info",
          TEXT,
          SECRET,
          "user:password for the registry.");
  public static final Setting<Optional<String>> REGISTRY_TOKEN =
      optional(
          "ksql.schema.registry.bearer.auth.token",
          TEXT,
          SECRET,
          "A bearer token for the registry.");
  public static final Setting<Optional<String>> CONNECT_URL =
      optional(
          "ksql.connect.url",
          URLS,
          NODE,
          "The Kafka Connect cluster that runs the files' connectors.");
  public static final Setting<Optional<String>> CONNECT_USER_INFO =
      optional(
          "ksql.connect.basic.auth.user.info", TEXT, SECRET, "user:password for Kafka Connect.");

  private Keys() {}

  /** The declarations, in the order above. */
  public static Collection<Setting<?>> all() {
    return Collections.unmodifiableCollection(DECLARED.values());
  }

  static Optional<Setting<?>> named(String name) {
    return Optional.ofNullable(DECLARED.get(name));
  }

  private static <T> Setting<T> declare(
      String name, ValueType<T> type, String defaultText, Scope scope, String doc) {
    return add(Setting.of(name, type, defaultText, scope, doc));
  }

  private static <T> Setting<Optional<T>> optional(
      String name, ValueType<T> type, Scope scope, String doc) {
    return add(Setting.optional(name, type, scope, doc));
  }

  private static <T> Setting<T> add(Setting<T> setting) {
    DECLARED.put(setting.name(), setting);
    return setting;
  }
}
