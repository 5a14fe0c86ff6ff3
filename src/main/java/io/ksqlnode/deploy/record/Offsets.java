package io.ksqlnode.deploy.record;

import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.kafka.common.TopicPartition;

/** An offset for each of some partitions, by topic and partition number. */
public record Offsets(SortedMap<String, SortedMap<Integer, Long>> topics) {
  public static final Offsets NONE = of(Map.of());

  public static Offsets of(Map<TopicPartition, Long> offsets) {
    SortedMap<String, SortedMap<Integer, Long>> topics = new TreeMap<>();
    offsets.forEach(
        (partition, offset) ->
            topics
                .computeIfAbsent(partition.topic(), first -> new TreeMap<>())
                .put(partition.partition(), offset));
    return new Offsets(topics);
  }

  public Map<TopicPartition, Long> byPartition() {
    Map<TopicPartition, Long> offsets = new HashMap<>();
    topics.forEach(
        (topic, partitions) ->
            partitions.forEach(
                (partition, offset) -> offsets.put(new TopicPartition(topic, partition), offset)));
    return offsets;
  }

  /** How many offsets lie between these positions and this goal. */
  public long aheadOf(Map<TopicPartition, Long> positions) {
    return byPartition().entrySet().stream()
        .mapToLong(goal -> Math.max(0, goal.getValue() - positions.getOrDefault(goal.getKey(), 0L)))
        .sum();
  }
}
