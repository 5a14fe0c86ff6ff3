package io.ksqlnode.deploy;

import io.ksqlnode.streams.row.TopicFacts;
import java.util.Map;
import org.apache.kafka.common.TopicPartition;

/** What a node is to do with one of its queries now. It stops the query whenever this changes. */
public sealed interface Directive {
  /**
   * Run it. Its topics exist, and its group has offsets.
   *
   * @param topics the facts of its sources, its sink and the dead-letter topic
   * @param handOver where an earlier revision stopped
   */
  record Run(Map<String, TopicFacts> topics, Map<TopicPartition, Long> handOver)
      implements Directive {}

  /**
   * Do not run it yet.
   *
   * @param ready true if the node is ready all the same, as it is while a successor waits
   */
  record Wait(String reason, boolean ready) implements Directive {}

  /** A higher revision has been deployed. */
  record Superseded(String reason) implements Directive {}
}
