package io.ksqlnode.deploy;

import io.ksqlnode.deploy.cluster.TopicReader;
import io.ksqlnode.deploy.cluster.TopicState;
import io.ksqlnode.deploy.record.Revision;
import io.ksqlnode.streams.flow.InFlight;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.common.TopicPartition;

/**
 * Watches a stream's earlier revision for rows that it has read and not yet written. They lie in
 * its repartition topics, or wait in its stores for the other side of a merge.
 */
final class Drain {
  private final Site site;
  private final Revision old;
  private final Map<TopicPartition, Long> read = new HashMap<>();
  private final Map<TopicPartition, Set<ByteBuffer>> waiting = new HashMap<>();

  Drain(Site site, Revision old) {
    this.site = site;
    this.old = old;
  }

  /** Certain only while its group is empty. */
  boolean hasRowsInFlight(TopicReader reader) {
    Collection<TopicState> topics = site.topics().describe(old.internalTopics()).values();
    Map<TopicPartition, Long> committed = site.groups().stableOffsets(site.group(old));
    Map<TopicPartition, Long> starts = site.topics().starts(topics);
    for (Map.Entry<TopicPartition, Long> end : site.topics().ends(topics).entrySet()) {
      TopicPartition partition = end.getKey();
      long start = starts.getOrDefault(partition, 0L);
      if (partition.topic().endsWith("-repartition")) {
        long from = Math.max(start, committed.getOrDefault(partition, 0L));
        if (!reader.read(partition, from, end.getValue(), r -> !InFlight.holdsRows(r.value()))) {
          return true;
        }
      } else if (hasWaitingRows(reader, partition, start, end.getValue())) {
        return true;
      }
    }
    return false;
  }

  private boolean hasWaitingRows(
      TopicReader reader, TopicPartition changelog, long start, long end) {
    Set<ByteBuffer> keys = waiting.computeIfAbsent(changelog, first -> new HashSet<>());
    reader.read(
        changelog,
        read.getOrDefault(changelog, start),
        end,
        record -> {
          if (record.value() == null) {
            keys.remove(ByteBuffer.wrap(record.key()));
          } else if (InFlight.isWaitingRows(record.key())) {
            keys.add(ByteBuffer.wrap(record.key()));
          }
          return true;
        });
    read.put(changelog, end);
    return !keys.isEmpty();
  }
}
