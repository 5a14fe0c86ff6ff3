package io.ksqlnode.streams.kafka;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.streams.processor.StateRestoreListener;

/** How far an application has come in restoring its stores from their changelogs. */
final class Restoration implements StateRestoreListener {
  private final Map<TopicPartition, Range> changelogs = new ConcurrentHashMap<>();

  private record Range(long reached, long end) {}

  /** The offsets that are still to be read. */
  long remaining() {
    return changelogs.values().stream().mapToLong(r -> Math.max(0, r.end() - r.reached())).sum();
  }

  @Override
  public void onRestoreStart(TopicPartition changelog, String store, long start, long end) {
    changelogs.put(changelog, new Range(start, end));
  }

  @Override
  public void onBatchRestored(TopicPartition changelog, String store, long offset, long count) {
    changelogs.computeIfPresent(changelog, (key, range) -> new Range(offset, range.end()));
  }

  @Override
  public void onRestoreEnd(TopicPartition changelog, String store, long total) {
    changelogs.remove(changelog);
  }

  @Override
  public void onRestoreSuspended(TopicPartition changelog, String store, long total) {
    changelogs.remove(changelog);
  }
}
