package io.ksqlnode.settings;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.common.config.ConfigDef.ConfigKey;
import org.apache.kafka.common.config.ConfigException;
import org.apache.kafka.streams.StreamsConfig;

/** The settings of Kafka Streams and its clients, as Kafka itself defines them. */
final class KafkaKeys {
  private static final List<String> CLIENT_PREFIXES =
      List.of(
          "main.consumer.",
          "restore.consumer.",
          "global.consumer.",
          "consumer.",
          "producer.",
          "admin.");

  /** Keys that Kafka hands on unchecked: to topics, to plug-ins and to the task assignor. */
  private static final List<String> OPEN_PREFIXES =
      List.of("topic.", "client.tag.", "config.providers.", "rocksdb.");

  private static final Map<String, ConfigKey> DEFINED = definitions();

  private KafkaKeys() {}

  static boolean isKnown(String key) {
    return DEFINED.containsKey(bare(key)) || OPEN_PREFIXES.stream().anyMatch(key::startsWith);
  }

  /** The known keys that this one could have been meant for. */
  static Stream<String> siblingsOf(String key) {
    String prefix = key.substring(0, key.length() - bare(key).length());
    return DEFINED.keySet().stream().map(name -> prefix + name);
  }

  /** Whether the key says how to reach the cluster, whatever the kind of client. */
  static boolean isForConnecting(String key) {
    return AdminClientConfig.configNames().contains(key) || key.startsWith("config.providers");
  }

  /** The key without the prefix that limits it to one kind of client. */
  static String bare(String key) {
    return CLIENT_PREFIXES.stream()
        .filter(key::startsWith)
        .findFirst()
        .map(prefix -> key.substring(prefix.length()))
        .orElse(key);
  }

  static void check(String key, String value) {
    ConfigKey definition = DEFINED.get(bare(key));
    if (definition == null) {
      return;
    }
    try {
      Object parsed = ConfigDef.parseType(key, value, definition.type);
      if (definition.validator != null) {
        definition.validator.ensureValid(key, parsed);
      }
    } catch (ConfigException e) {
      throw InvalidSettingException.badValue(key, value, expected(definition));
    }
  }

  private static String expected(ConfigKey definition) {
    String type =
        switch (definition.type) {
          case BOOLEAN -> "true or false";
          case SHORT, INT, LONG -> "a whole number";
          case DOUBLE -> "a number";
          case CLASS -> "the name of a class on the class path";
          case LIST -> "a list";
          case STRING, PASSWORD -> "text";
        };
    return definition.validator == null ? type : type + " in " + definition.validator;
  }

  private static Map<String, ConfigKey> definitions() {
    Map<String, ConfigKey> all = new HashMap<>(AdminClientConfig.configDef().configKeys());
    all.putAll(ConsumerConfig.configDef().configKeys());
    all.putAll(ProducerConfig.configDef().configKeys());
    all.putAll(StreamsConfig.configDef().configKeys());
    return Map.copyOf(all);
  }
}
