package io.ksqlnode.deploy.cluster;

import java.util.Map;
import org.apache.kafka.clients.CommonClientConfigs;

/** What the short-lived clients of a deploy have in common. */
final class Clients {
  private Clients() {}

  /** A first start waits for new topics and coordinators, and Kafka's pauses would add up. */
  static Map<String, Object> brisk(Map<String, Object> config) {
    config.put(CommonClientConfigs.RETRY_BACKOFF_MS_CONFIG, 10);
    config.put(CommonClientConfigs.RETRY_BACKOFF_MAX_MS_CONFIG, 100);
    config.put(CommonClientConfigs.METRIC_REPORTER_CLASSES_CONFIG, "");
    config.put(CommonClientConfigs.ENABLE_METRICS_PUSH_CONFIG, false);
    return config;
  }
}
