package io.ksqlnode.plan.catalog;

import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.node.KeyWindow;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.plan.select.Mistakes;
import io.ksqlnode.sql.tree.SourceKind;
import io.ksqlnode.type.Field;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The WITH properties that are about a source's topic and its key. */
final class SourceProperties {
  private static final Pattern TOPIC = Pattern.compile("(?!\\.{1,2}$)[a-zA-Z0-9._-]{1,249}");
  private static final Pattern DURATION =
      Pattern.compile("(?i)\\s*([0-9]{1,10})\\s+(MILLISECOND|SECOND|MINUTE|HOUR|DAY)S?\\s*");

  private final WithClause with;
  private final boolean table;
  private final String topic;
  private final Optional<Integer> partitions;
  private final Optional<Integer> replicas;
  private final Optional<String> cleanupPolicy;
  private final Optional<Long> retention;
  private final boolean preload;

  /** Reads at once what does not depend on the columns, since those may have a mistake. */
  SourceProperties(WithClause with, SourceKind kind, String defaultTopic) {
    this.with = with;
    table = kind == SourceKind.TABLE;
    topic = with.text("KAFKA_TOPIC").orElse(defaultTopic);
    partitions = with.count("PARTITIONS", Integer.MAX_VALUE);
    replicas = with.count("REPLICAS", Short.MAX_VALUE);
    cleanupPolicy =
        with.oneOf("CLEANUP_POLICY", "delete", "compact", "compact,delete", "delete,compact");
    retention = with.number("RETENTION_MS", -1, Long.MAX_VALUE);
    preload = with.flag("PRELOAD").orElse(false);
    if (!TOPIC.matcher(topic).matches()) {
      with.report(
          "KAFKA_TOPIC",
          "'" + topic + "' cannot be the name of a topic",
          "give a KAFKA_TOPIC of up to 249 letters, digits, dots, dashes and underscores");
    }
    if (preload && !table) {
      with.report("PRELOAD", "PRELOAD is for tables", "put it on the table that is joined");
    }
  }

  String topicName() {
    return topic;
  }

  /** The properties as written. The classic dialect's KEY becomes the exact name of its column. */
  Map<String, String> asText(Shape shape) {
    Map<String, String> all = with.asText();
    String key = with.column("KEY").orElse(null);
    all.remove("KEY");
    List<String> names = Field.names(shape.values());
    if (key != null && names.contains(key)) {
      all.put("KEY", key);
    } else if (key != null && !key.equals("ROWKEY")) {
      with.report(
          "KEY", "there is no column " + key, Mistakes.nearest(key, names, "name a column"));
    }
    return all;
  }

  boolean preload() {
    return preload;
  }

  /** The topic, with the defaults for whatever WITH leaves out. */
  Source.Topic topic(Source.Topic defaults, Shape shape) {
    String tablePolicy = shape.window() == null ? "compact" : "compact,delete";
    String policy = cleanupPolicy.orElse(table ? tablePolicy : "delete");
    Map<String, String> configs = new TreeMap<>(defaults.configs());
    configs.put("cleanup.policy", policy);
    retention.ifPresent(millis -> configs.put("retention.ms", millis.toString()));
    if (retention.isPresent() && policy.equals("compact")) {
      with.report(
          "RETENTION_MS",
          "RETENTION_MS has no effect on a topic that is only compacted",
          "take it out, or add CLEANUP_POLICY = 'compact,delete'");
    }
    return new Source.Topic(
        topic,
        partitions.orElse(defaults.partitions()),
        replicas.orElse(defaults.replicas()),
        configs);
  }

  /** KSQL 5.x has no WINDOW_SIZE, so a classic window may have none. */
  @Nullable KeyWindow window(boolean classic) {
    Optional<KeyWindow.Type> type =
        with.oneOf("WINDOW_TYPE", "TUMBLING", "HOPPING", "SESSION").map(KeyWindow.Type::valueOf);
    Optional<Long> size =
        with.parsed("WINDOW_SIZE", "a length such as '30 SECONDS'", SourceProperties::millis);
    boolean session = type.equals(Optional.of(KeyWindow.Type.SESSION));
    if (with.has("WINDOW_SIZE") && (session || !with.has("WINDOW_TYPE"))) {
      with.report(
          "WINDOW_SIZE",
          "WINDOW_SIZE is for a WINDOW_TYPE of TUMBLING or HOPPING",
          session ? "take it out: a session's key holds its end" : "add WINDOW_TYPE");
    } else if (type.isPresent() && !session && !classic && !with.has("WINDOW_SIZE")) {
      with.reportMissing("WINDOW_SIZE", "add the windows' length, such as WINDOW_SIZE = '1 HOUR'");
    }
    if (!with.has("WINDOW_TYPE")) {
      return null;
    }
    return new KeyWindow(type.orElse(KeyWindow.Type.TUMBLING), session ? 0 : size.orElse(0L));
  }

  private static Optional<Long> millis(String text) {
    Matcher matcher = DURATION.matcher(text);
    if (!matcher.matches()) {
      return Optional.empty();
    }
    TimeUnit unit = TimeUnit.valueOf(matcher.group(2).toUpperCase(Locale.ROOT) + "S");
    return Optional.of(unit.toMillis(Long.parseLong(matcher.group(1)))).filter(size -> size > 0);
  }
}
