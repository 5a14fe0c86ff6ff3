package io.ksqlnode.streams.kafka;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;

/**
 * Turns what a consumer polled into one {@link Batch} for each partition. A batch may be empty: it
 * then brings news of the partition, a heartbeat or a commit, and with it an offset to commit.
 */
final class Packer {
  private final KafkaConsumer<byte[], byte[]> consumer;
  private final Rhythm rhythm;
  private final Set<String> beatingTopics;

  /** Whether each partition's task last heard that it was caught up. */
  private final Map<TopicPartition, Boolean> told = new HashMap<>();

  private final Set<TopicPartition> unfinished = new HashSet<>();

  Packer(KafkaConsumer<byte[], byte[]> consumer, Rhythm rhythm, Set<String> beatingTopics) {
    this.consumer = consumer;
    this.rhythm = rhythm;
    this.beatingTopics = beatingTopics;
  }

  /** These partitions' tasks are about to start afresh. */
  void forget(Collection<TopicPartition> partitions) {
    partitions.forEach(told::remove);
  }

  /** Whether a task has work that needs no new record. */
  boolean hasWork() {
    return !unfinished.isEmpty();
  }

  /**
   * Keeps nothing back: Streams commits the next offsets once its queue is empty.
   *
   * @param running the partitions whose tasks take records, which include all that were polled
   * @param held those of them that count as caught up, whatever they hold
   */
  ConsumerRecords<byte[], byte[]> pack(
      ConsumerRecords<byte[], byte[]> polled,
      Set<TopicPartition> running,
      Set<TopicPartition> held,
      long now) {
    unfinished.retainAll(running);
    Packed packed = new Packed(polled, now);
    boolean beat = !beatingTopics.isEmpty() && rhythm.takeBeat(now);
    boolean allCaughtUp = true;
    for (TopicPartition partition : running) {
      boolean caughtUp = held.contains(partition) || consumer.currentLag(partition).orElse(1) <= 0;
      boolean beats = beat && beatingTopics.contains(partition.topic());
      boolean moved = polled.nextOffsets().containsKey(partition);
      boolean working = unfinished.contains(partition);
      if (moved || beats || working || caughtUp != told.getOrDefault(partition, false)) {
        packed.add(partition, caughtUp, beats);
      }
      allCaughtUp &= caughtUp && !working;
    }
    packed.poll.commit = rhythm.takeCommit(!packed.records.isEmpty(), allCaughtUp, now);
    if (packed.poll.commit && packed.records.isEmpty()) {
      running.stream().findFirst().ifPresent(partition -> packed.add(partition, true, false));
    }
    return new ConsumerRecords<>(packed.records, packed.nextOffsets);
  }

  private final class Packed {
    private final ConsumerRecords<byte[], byte[]> polled;
    private final long now;
    private final Batch.Poll poll = new Batch.Poll(unfinished);
    private final Map<TopicPartition, List<ConsumerRecord<byte[], byte[]>>> records =
        new HashMap<>();
    private final Map<TopicPartition, OffsetAndMetadata> nextOffsets = new HashMap<>();

    Packed(ConsumerRecords<byte[], byte[]> polled, long now) {
      this.polled = polled;
      this.now = now;
    }

    void add(TopicPartition partition, boolean caughtUp, boolean beat) {
      OffsetAndMetadata next = polled.nextOffsets().get(partition);
      if (next == null) {
        try {
          next = new OffsetAndMetadata(consumer.position(partition, Duration.ZERO));
        } catch (TimeoutException notKnownYet) {
          return; // There are no rows, and the news can wait for the next poll.
        }
      }
      List<ConsumerRecord<byte[], byte[]>> rows = polled.records(partition);
      OffsetAndMetadata first = rows.isEmpty() ? next : offsetOf(rows.get(0));
      Batch batch = new Batch(rows, caughtUp, beat, poll);
      records.put(partition, List.of(batch.toRecord(partition, first, now)));
      nextOffsets.put(partition, next);
      poll.partitions.add(partition);
      told.put(partition, caughtUp);
      unfinished.remove(partition);
    }
  }

  static OffsetAndMetadata offsetOf(ConsumerRecord<?, ?> record) {
    return new OffsetAndMetadata(record.offset(), record.leaderEpoch(), "");
  }
}
