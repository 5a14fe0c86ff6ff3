package io.ksqlnode.node;

import io.ksqlnode.deploy.cluster.Clients;
import io.ksqlnode.deploy.cluster.Groups;
import io.ksqlnode.deploy.cluster.TopicState;
import io.ksqlnode.deploy.cluster.Topics;
import io.ksqlnode.settings.Settings;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.TopicPartition;

/**
 * Follows a query, on whichever nodes it runs, until what its sources held at the start has come
 * out in its sink. Kafka Streams takes an empty topic for one that is caught up, so a join that
 * started sooner would run ahead of the side that is still being computed.
 */
final class CatchUp {
  private static final Duration PROBE = Duration.ofSeconds(2);

  private final Settings settings;
  private final Topics topics;
  private final Groups groups;
  private final QueryMonitor query;
  private final List<String> repartitions;

  /** Source offsets come first, then those of the repartition topics, and last the sink's. */
  private int step;

  private Map<TopicPartition, Long> targets = Map.of();
  private Map<TopicPartition, Long> lastSeen = Map.of();
  private Instant nextProbe = Instant.now();
  private boolean aimed;
  private boolean done;

  CatchUp(Settings settings, Admin admin, QueryMonitor query, List<String> repartitions) {
    this.settings = settings;
    this.topics = new Topics(admin);
    this.groups = new Groups(admin);
    this.query = query;
    this.repartitions = repartitions;
  }

  /** Looks at the cluster once more. */
  synchronized boolean isDone() {
    while (!done) {
      // A row passes each repartition topic at most once, so one round for each is enough.
      boolean atSink = step > repartitions.size();
      List<String> names =
          step == 0 ? query.sourceTopics() : atSink ? List.of(query.sinkTopic()) : repartitions;
      if (!aimed) {
        Collection<TopicState> found = topics.describe(names).values();
        targets = step == 0 ? topics.stableEnds(found) : topics.ends(found);
        aimed = true;
      }
      if (!(atSink ? hasCommitted(names) : hasRead())) {
        return false;
      }
      done = atSink;
      aimed = false;
      step++;
    }
    return true;
  }

  private boolean hasCommitted(List<String> names) {
    return behind(topics.stableEnds(topics.describe(names).values())).isEmpty();
  }

  private boolean hasRead() {

    Map<TopicPartition, Long> behind = behind(groups.offsets(query.applicationId()));
    if (!behind.equals(lastSeen)) {
      lastSeen = behind;
      nextProbe = Instant.now().plus(PROBE);
    } else if (!behind.isEmpty() && Instant.now().isAfter(nextProbe)) {
      nextProbe = Instant.now().plus(PROBE);
      return holdsNoRecords(behind);
    }
    return behind.isEmpty();
  }

  /** The positions that have yet to reach their targets. */
  private Map<TopicPartition, Long> behind(Map<TopicPartition, Long> positions) {
    Map<TopicPartition, Long> behind = new HashMap<>();
    targets.forEach(
        (partition, target) -> {
          long position = positions.getOrDefault(partition, 0L);
          if (position < target) {
            behind.put(partition, position);
          }
        });
    return behind;
  }

  /** A group never commits past a stretch that holds only aborted records or deleted ones. */
  private boolean holdsNoRecords(Map<TopicPartition, Long> from) {
    try (Consumer<byte[], byte[]> reader = Clients.reader(settings)) {
      for (Map.Entry<TopicPartition, Long> start : from.entrySet()) {
        TopicPartition partition = start.getKey();
        long target = targets.getOrDefault(partition, 0L);
        reader.assign(List.of(partition));
        reader.seek(partition, start.getValue());
        long before = -1;
        while (reader.position(partition) > before && reader.position(partition) < target) {
          before = reader.position(partition);
          if (reader.poll(PROBE).records(partition).stream().anyMatch(r -> r.offset() < target)) {
            return false;
          }
        }
        if (reader.position(partition) < target) {
          return false;
        }
      }
      return true;
    }
  }
}
