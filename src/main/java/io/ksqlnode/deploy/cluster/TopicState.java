package io.ksqlnode.deploy.cluster;

import io.ksqlnode.streams.row.TopicFacts;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.TopicConfig;

/**
 * A topic as the brokers have it.
 *
 * @param id differs once the topic has been deleted and created again
 * @param config empty unless it was asked for
 */
public record TopicState(
    String name, String id, int partitionCount, int replicas, Map<String, String> config) {
  public List<TopicPartition> partitions() {
    return IntStream.range(0, partitionCount).mapToObj(p -> new TopicPartition(name, p)).toList();
  }

  public String cleanupPolicy() {
    return config.getOrDefault(TopicConfig.CLEANUP_POLICY_CONFIG, "");
  }

  /** What a query must know, if its producer sends at most so many bytes at once. */
  public TopicFacts facts(int maxRequestBytes) {
    return new TopicFacts(
        partitionCount,
        (int) Math.min(maxRequestBytes, limit(TopicConfig.MAX_MESSAGE_BYTES_CONFIG)),
        cleanupPolicy().contains(TopicConfig.CLEANUP_POLICY_COMPACT),
        timeLimit(TopicConfig.MESSAGE_TIMESTAMP_BEFORE_MAX_MS_CONFIG),
        timeLimit(TopicConfig.MESSAGE_TIMESTAMP_AFTER_MAX_MS_CONFIG));
  }

  private long timeLimit(String key) {
    boolean stamped = "LogAppendTime".equals(config.get(TopicConfig.MESSAGE_TIMESTAMP_TYPE_CONFIG));
    return stamped ? Long.MAX_VALUE : limit(key);
  }

  private long limit(String key) {
    String value = config.get(key);
    return value == null ? Long.MAX_VALUE : Long.parseLong(value);
  }
}
