package io.ksqlnode.deploy;

import io.ksqlnode.deploy.cluster.Lock;
import io.ksqlnode.deploy.cluster.TopicReader;
import io.ksqlnode.deploy.cluster.TopicState;
import io.ksqlnode.deploy.record.Course;
import io.ksqlnode.deploy.record.DeploymentRecord;
import io.ksqlnode.deploy.record.Revision;
import io.ksqlnode.streams.row.TopicFacts;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.utils.Utils;

/** Gives a tombstone to each key of a table's topic that its new revision has not written. */
final class Sweep {
  private static final int TOMBSTONES_PER_TRANSACTION = 50_000;

  private final Site site;
  private final Revision revision;

  /** The keys of INSERT ... VALUES, which a first deploy would have written too. */
  private final Set<ByteBuffer> kept = new HashSet<>();

  private final List<ProducerRecord<byte[], byte[]>> tombstones = new ArrayList<>();

  Sweep(Site site, Planned planned, Revision revision) {
    this.site = site;
    this.revision = revision;
    planned.program().rows().stream()
        .filter(row -> row.target().topic().name().equals(revision.sinkTopic()))
        .map(row -> Rows.encode(row, planned, TopicFacts.of(1), System.currentTimeMillis()).key())
        .filter(Objects::nonNull)
        .forEach(key -> kept.add(ByteBuffer.wrap(key)));
  }

  /**
   * Sweeps, while nothing writes the topic, and records that it is done. The lock keeps a node that
   * was frozen from deleting keys after the query has resumed.
   *
   * @return how many keys it deleted; empty if another node was first
   */
  Optional<Integer> run(TopicReader reader) {
    Collection<TopicState> sink = site.topics().describe(List.of(revision.sinkTopic())).values();
    Map<TopicPartition, Long> below = revision.course().sweepBelow().byPartition();
    site.topics()
        .ends(sink.stream().filter(revision::knows).toList())
        .forEach(
            (partition, end) -> collect(reader, partition, below.getOrDefault(partition, 0L), end));
    return Lock.holding(site.settings(), this::write);
  }

  private void collect(TopicReader reader, TopicPartition partition, long below, long end) {
    Set<ByteBuffer> stale = new HashSet<>();
    reader.read(
        partition,
        0,
        below == 0 ? 0 : end,
        record -> {
          if (record.key() != null && record.offset() < below && record.value() != null) {
            stale.add(ByteBuffer.wrap(record.key()));
          } else if (record.key() != null) {
            stale.remove(ByteBuffer.wrap(record.key()));
          }
          return true;
        });
    stale.removeAll(kept);
    for (ByteBuffer key : stale) {
      byte[] bytes = Utils.toArray(key);
      tombstones.add(new ProducerRecord<>(partition.topic(), partition.partition(), bytes, null));
    }
  }

  private Optional<Integer> write(Lock lock) {
    DeploymentRecord record = site.record();
    if (!record.latest(revision.query()).equals(Optional.of(revision))) {
      return Optional.empty();
    }
    for (int from = 0; from < tombstones.size(); from += TOMBSTONES_PER_TRANSACTION) {
      int to = Math.min(tombstones.size(), from + TOMBSTONES_PER_TRANSACTION);
      lock.commit(tombstones.subList(from, to), Map.of());
    }
    Update done = new Update(site, record);
    done.put(revision.with(revision.course().movedTo(Course.Phase.RUNNING)), Map.of());
    done.commit(lock);
    return Optional.of(tombstones.size());
  }
}
