package io.ksqlnode.deploy;

import static java.util.Objects.requireNonNull;

import io.ksqlnode.format.Formats;
import io.ksqlnode.plan.Query;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.streams.Dataflow;
import io.ksqlnode.streams.Environment;
import io.ksqlnode.streams.QueryCounters;
import io.ksqlnode.streams.row.TopicFacts;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.kafka.common.TopicPartition;

/** What a node is to do with one of its queries now. It stops the query whenever this changes. */
public sealed interface Directive {
  /**
   * Run it. Its topics exist, and its group has offsets.
   *
   * @param query the query as it is deployed, or the earlier revision that is to be drained
   * @param topics the facts of its sources, its sink and the dead-letter topic
   * @param handOver where an earlier revision stopped
   * @param pausedSources the topics that a revision does not read while it is drained
   */
  record Run(
      Query query,
      Formats formats,
      Map<String, TopicFacts> topics,
      Map<TopicPartition, Long> handOver,
      Set<String> pausedSources)
      implements Directive {

    public boolean draining() {
      return !pausedSources.isEmpty();
    }

    /** The same, with these sources no longer paused. */
    Run reading(Set<String> sources) {
      Set<String> paused = new HashSet<>(pausedSources);
      paused.removeAll(sources);
      return new Run(query, formats, topics, handOver, paused);
    }

    public Dataflow dataflow(QueryCounters counters) {
      String service = query.settings().get(Keys.SERVICE_ID);
      Function<String, TopicFacts> facts = topic -> requireNonNull(topics.get(topic));
      return Dataflow.of(query, new Environment(service, formats, facts, handOver, counters));
    }
  }

  /**
   * Do not run it yet.
   *
   * @param ready true if the node is ready all the same, as it is while a successor waits
   */
  record Wait(String reason, boolean ready) implements Directive {}

  /** Running it would lose or repeat rows, and a person has to decide. */
  record Held(String reason) implements Directive {}

  /** A higher revision has been deployed. */
  record Superseded(String reason) implements Directive {}
}
