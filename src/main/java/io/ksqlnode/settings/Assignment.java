package io.ksqlnode.settings;

import io.ksqlnode.sql.Suggestions;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns a key and a value, as a user wrote them, into checked entries under their proper names. */
final class Assignment {
  private static final String STREAMS_PREFIX = "ksql.streams.";

  private static final Map<String, String> OTHER_NAMES =
      Map.of(
          "consumer.auto.offset.reset",
          Keys.AUTO_OFFSET_RESET.name(),
          "ksql.query.file",
          Keys.QUERIES_FILES.name(),
          "cache.max.bytes.buffering",
          "statestore.cache.max.bytes",
          "ksql.fail.on.deserialization.error",
          Keys.FAIL_ON_BAD_RECORD.name(),
          "ksql.streams.shutdown.timeout.ms",
          Keys.SHUTDOWN_TIMEOUT.name());

  private Assignment() {}

  /** The one name under which a setting is kept, however it was written. */
  private static String properName(String written) {
    String key = written.strip();
    if (!key.startsWith(Family.FUNCTIONS.prefix)) {
      key = key.toLowerCase(Locale.ROOT);
    }
    if (key.startsWith(STREAMS_PREFIX) && !OTHER_NAMES.containsKey(key)) {
      key = key.substring(STREAMS_PREFIX.length());
    }
    if (key.startsWith("basic.auth.") || key.startsWith("bearer.auth.")) {
      return Family.REGISTRY.prefix + key;
    }
    String prefixed = "ksql." + key;
    return isOurs(prefixed) ? prefixed : OTHER_NAMES.getOrDefault(key, key);
  }

  static Map<String, String> entries(String written, String value, Consumer<String> warnings) {
    String key = properName(written);
    if (key.equals("listeners")) {
      return listener(value, warnings);
    }
    if (isOurs(key)) {
      return Map.of(key, checked(key, value));
    }
    Optional<String> ignored = IgnoredKeys.reason(key, value);
    if (ignored.isPresent()) {
      warnings.accept(written + " is ignored: " + ignored.get());
      return Map.of();
    }
    if (!KafkaKeys.isKnown(key)) {
      throw InvalidSettingException.unknown(
          written,
          nearest(written)
              .map(name -> "did you mean " + name + "?")
              .orElse("docs/settings.md lists them all"));
    }
    KafkaKeys.check(key, value);
    return Map.of(key, value);
  }

  /** The setting that a misspelt key was most likely meant for. */
  static Optional<String> nearest(String written) {
    String key = properName(written);
    String prefix = written.startsWith(STREAMS_PREFIX) ? STREAMS_PREFIX : "";
    List<String> ours = Keys.all().stream().map(Setting::name).toList();
    List<String> theirs = Stream.concat(KafkaKeys.siblingsOf(key), Stream.of("listeners")).toList();
    return Suggestions.nearest(key, Stream.concat(ours.stream(), theirs.stream()).toList())
        .or(() -> Suggestions.nearest("ksql." + key, ours))
        .map(name -> name.startsWith("ksql.") ? name : prefix + name);
  }

  private static boolean isOurs(String key) {
    return Keys.named(key).isPresent() || Family.of(key).isPresent();
  }

  private static String checked(String key, String value) {
    // Kafka has dropped these two names, which older files still use.
    boolean oldGuarantee =
        key.equals(Keys.PROCESSING_GUARANTEE.name())
            && value.strip().matches("(?i)exactly_once(_beta)?");
    if (oldGuarantee) {
      return Keys.PROCESSING_GUARANTEE.defaultText();
    }
    Optional<Setting<?>> setting = Keys.named(key);
    if (setting.isPresent()) {
      requireType(key, value, setting.get().typeName(), setting.get().parser());
    } else if (key.matches("ksql\\.functions\\.(collect_list|collect_set|histogram)\\.limit")) {
      requireType(key, value, ValueType.POSITIVE.description(), ValueType.POSITIVE::parse);
    }
    return value;
  }

  private static void requireType(
      String key, String value, String type, Function<String, ?> parser) {
    try {
      Objects.requireNonNull(parser.apply(value));
    } catch (IllegalArgumentException e) {
      throw InvalidSettingException.badValue(key, value, type);
    }
  }

  private static Map<String, String> listener(String value, Consumer<String> warnings) {
    requireType("listeners", value, ValueType.URLS.description(), ValueType.URLS::parse);
    URI first = URI.create(ValueType.items(value).get(0));
    String authority = first.getAuthority();
    int colon = authority.lastIndexOf(':');
    if (colon < 0 || authority.endsWith("]")) {
      throw InvalidSettingException.badValue("listeners", value, "http://host:port");
    }
    String port = checked(Keys.HTTP_PORT.name(), authority.substring(colon + 1));
    if (first.getScheme().equals("https")) {
      warnings.accept(
          "listeners asks for HTTPS, and ksql-node serves plain HTTP: only its port is used."
              + " Set ksql.http.host to listen beyond loopback");
      return Map.of(Keys.HTTP_PORT.name(), port);
    }
    String host = colon == 0 ? "0.0.0.0" : authority.substring(0, colon);
    return Map.of(Keys.HTTP_HOST.name(), host, Keys.HTTP_PORT.name(), port);
  }
}
