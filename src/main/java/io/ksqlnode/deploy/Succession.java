package io.ksqlnode.deploy;

import io.ksqlnode.deploy.diff.Problem;
import io.ksqlnode.deploy.record.DeploymentRecord;
import io.ksqlnode.deploy.record.Revision;
import io.ksqlnode.plan.Query;
import io.ksqlnode.settings.Keys;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.apache.kafka.common.TopicPartition;

/**
 * How a higher revision takes over, or why it cannot.
 *
 * @param loss rows that the settings allow it to skip or repeat
 */
record Succession(Start start, Optional<Problem> problem, Optional<String> loss) {
  /** Exact once the earlier revisions have stopped, and until then an estimate. */
  static Succession of(Query query, Revision revision, DeploymentRecord record, Survey survey) {
    if (query.sink().isTable()) {
      return new Succession(Start.ofTable(query, survey), Optional.empty(), Optional.empty());
    }
    Revision old = survey.predecessor(revision, record).orElse(null);
    if (old == null) {
      return new Succession(Start.fresh(query, survey), Optional.empty(), Optional.empty());
    }
    Set<String> shared = new TreeSet<>(old.fingerprint().sources().keySet());
    shared.retainAll(Planned.sourceTopics(query));
    // A table is read again whole, so it does not matter if its offsets are gone.
    Set<String> streams = new TreeSet<>(shared);
    streams.removeAll(Start.tableTopics(query));
    String group = old.applicationId(query.settings().get(Keys.SERVICE_ID));
    Map<TopicPartition, Long> committed = survey.committed(group).offsets();
    Position position = new Position(old, streams, committed, survey, query.settings());
    Map<TopicPartition, Long> earlier = old.course().handOver().byPartition();
    Map<TopicPartition, Long> stopped = new HashMap<>();
    for (TopicPartition partition : survey.partitions(shared)) {
      // It may have been stopped while it was itself still warming.
      long before =
          survey.topic(partition.topic()).filter(old::knows).isPresent()
              ? earlier.getOrDefault(partition, 0L)
              : 0;
      long offset = Math.max(position.offset(partition), before);
      stopped.put(partition, Math.min(offset, survey.end(partition)));
    }
    return new Succession(
        Start.ofStream(query, stopped, survey), position.problem(), position.acceptedLoss());
  }
}
