package io.ksqlnode.streams;

import io.ksqlnode.format.Formats;
import io.ksqlnode.streams.row.TopicFacts;
import java.util.Map;
import java.util.function.Function;
import org.apache.kafka.common.TopicPartition;

/**
 * Where a query runs.
 *
 * @param topics the facts of its sources, its sink and the dead-letter topic, by name
 * @param handOver where an earlier revision stopped in each partition of a stream. The rows before
 *     that only warm state
 */
public record Environment(
    String service,
    Formats formats,
    Function<String, TopicFacts> topics,
    Map<TopicPartition, Long> handOver,
    QueryCounters counters) {

  /** For a query that takes over from no other. */
  public Environment(String service, Formats formats, Function<String, TopicFacts> topics) {
    this(service, formats, topics, Map.of(), new QueryCounters());
  }
}
