package io.ksqlnode.settings;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.Span;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Checked values for the settings. Immutable. */
public final class Settings {
  static final String IGNORED = "ignored-setting";

  private final SortedMap<String, String> values;

  private Settings(SortedMap<String, String> values) {
    this.values = Collections.unmodifiableSortedMap(values);
  }

  /** Every setting at its default. */
  public static Settings defaults() {
    return new Settings(new TreeMap<>());
  }

  /** The value that was given, or else the default. */
  public <T> T get(Setting<T> setting) {
    return setting.parser().apply(values.getOrDefault(setting.name(), setting.defaultText()));
  }

  /** Whether a value was given. */
  public boolean isSet(Setting<?> setting) {
    return values.containsKey(setting.name());
  }

  /** These settings and one more, under any of its names. A wrong one is reported and left out. */
  public Settings with(String key, String value, Span span, Diagnostics diagnostics) {
    return plus(entries(key, value, span, diagnostics));
  }

  /**
   * These settings and some more, such as a test's properties.
   *
   * @throws io.ksqlnode.sql.DiagnosticException if a key is unknown or a value is wrong
   */
  public Settings with(Map<String, ?> entries) {
    Diagnostics diagnostics = new Diagnostics();
    Settings result = this;
    for (Map.Entry<String, ?> entry : entries.entrySet()) {
      String value = String.valueOf(entry.getValue());
      result = result.with(entry.getKey(), value, Span.NONE, diagnostics);
    }
    diagnostics.throwIfErrors();
    return result;
  }

  /** A file's SET: as {@code with}, but what holds for the whole node is left, with a warning. */
  public Settings set(String key, String value, Span span, Diagnostics diagnostics) {
    Map<String, String> entries = entries(key, value, span, diagnostics);
    if (entries.keySet().stream().anyMatch(Settings::holdsForNode)) {
      diagnostics.add(
          Diagnostic.warning(IGNORED, key + " is ignored in SET: it holds for the whole node", span)
              .withHint("give it in the node's settings"));
      return this;
    }
    return plus(entries);
  }

  /** What differs from {@code base}, fit to be shown or recorded: secrets are hidden. */
  public SortedMap<String, String> changesFrom(Settings base) {
    SortedMap<String, String> changes = new TreeMap<>(values);
    changes.entrySet().removeAll(base.values.entrySet());
    changes.replaceAll(
        (key, value) -> Secrets.isSecret(key) ? Secrets.HIDDEN : Secrets.withoutUserInfo(value));
    return changes;
  }

  /**
   * What the user gave for Kafka Streams and its clients, by Kafka's names, to lay over our tuning.
   * It has the brokers and the guarantee, and neither {@link Keys#STATE_DIR} nor {@link
   * Keys#AUTO_OFFSET_RESET}, which are not handed on as they are.
   */
  public Map<String, Object> streams() {
    Map<String, Object> config = new HashMap<>(values);
    config.keySet().removeIf(key -> key.startsWith("ksql.") || Keys.named(key).isPresent());
    config.put(Keys.BOOTSTRAP_SERVERS.name(), get(Keys.BOOTSTRAP_SERVERS));
    config.put(Keys.PROCESSING_GUARANTEE.name(), get(Keys.PROCESSING_GUARANTEE));
    get(Keys.INTERNAL_REPLICAS).ifPresent(n -> config.putIfAbsent("replication.factor", n));
    return config;
  }

  /** How an admin client reaches the cluster, in a new map. */
  public Map<String, Object> admin() {
    return connection("admin.");
  }

  /** How a consumer reaches the cluster, in a new map. It has no tuning. */
  public Map<String, Object> consumer() {
    return connection("consumer.");
  }

  /** How a producer reaches the cluster, in a new map. It has no tuning. */
  public Map<String, Object> producer() {
    return connection("producer.");
  }

  /** What follows {@code ksql.schema.registry.}: {@code url}, {@code basic.auth.user.info}, …. */
  public Map<String, String> registry() {
    return under(Family.REGISTRY.prefix);
  }

  /** What follows {@code ksql.connect.}. */
  public Map<String, String> connect() {
    return under(Family.CONNECT.prefix);
  }

  /** The {@code ksql.functions.*} settings, under their full names. */
  public Map<String, String> functions() {
    return startingWith(Family.FUNCTIONS.prefix);
  }

  /** The secrets among these settings, to take out of other people's messages. */
  public Secrets secrets() {
    return new Secrets(values);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Settings settings && values.equals(settings.values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }

  @Override
  public String toString() {
    return changesFrom(defaults()).toString();
  }

  private static Map<String, String> entries(
      String key, String value, Span span, Diagnostics diagnostics) {
    try {
      return Assignment.entries(
          key, value, text -> diagnostics.add(Diagnostic.warning(IGNORED, text, span)));
    } catch (InvalidSettingException e) {
      diagnostics.add(e.at(span));
      return Map.of();
    }
  }

  private static boolean holdsForNode(String key) {
    return Keys.named(key)
        .map(setting -> setting.scope() != Setting.Scope.QUERY)
        .orElseGet(
            () ->
                Family.of(key).filter(family -> family != Family.FUNCTIONS).isPresent()
                    || KafkaKeys.bare(key).matches("(sasl|ssl|security|bootstrap)\\..*"));
  }

  private Settings plus(Map<String, String> entries) {
    SortedMap<String, String> result = new TreeMap<>(values);
    result.putAll(entries);
    return new Settings(result);
  }

  private Map<String, Object> connection(String clientPrefix) {
    Map<String, Object> config = streams();
    config.putAll(under(clientPrefix));
    config.keySet().removeIf(key -> !KafkaKeys.isForConnecting(key));
    return config;
  }

  private Map<String, String> under(String prefix) {
    Map<String, String> result = new TreeMap<>();
    startingWith(prefix).forEach((key, value) -> result.put(key.substring(prefix.length()), value));
    return result;
  }

  private Map<String, String> startingWith(String prefix) {
    return values.subMap(prefix, prefix + Character.MAX_VALUE);
  }
}
