package io.ksqlnode.deploy.cluster;

import io.ksqlnode.settings.Settings;
import java.util.Map;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/** What the clients that run no query have in common. */
public final class Clients {
  private static final int BATCH_RECORDS = 4096;

  private Clients() {}

  /** A consumer of committed records that joins no group, and starts at the earliest. */
  public static Consumer<byte[], byte[]> reader(Settings settings) {
    return reader(settings.consumer());
  }

  static Consumer<byte[], byte[]> reader(Map<String, Object> config) {
    config.put(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
    config.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
    config.put(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false);
    config.put(ConsumerConfig.MAX_POLL_RECORDS_CONFIG, BATCH_RECORDS);
    // A fetch that waits at the end of a topic holds up the next request on its connection.
    config.put(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, 5);
    return new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer());
  }

  /** A first start waits for new topics and coordinators, and Kafka's pauses would add up. */
  static Map<String, Object> brisk(Map<String, Object> config) {
    config.put(CommonClientConfigs.RETRY_BACKOFF_MS_CONFIG, 10);
    config.put(CommonClientConfigs.RETRY_BACKOFF_MAX_MS_CONFIG, 100);
    config.put(CommonClientConfigs.METRIC_REPORTER_CLASSES_CONFIG, "");
    config.put(CommonClientConfigs.ENABLE_METRICS_PUSH_CONFIG, false);
    return config;
  }
}
