package io.ksqlnode.streams.kafka;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/**
 * How much of a poll a stream thread takes on. Nothing is committed within a batch, so with a slow
 * function a whole poll would outlast its transaction, and be tried again for ever.
 */
final class Portion {
  private static final long AIM_MILLIS = 2_000;
  private static final long FIRST_RECORDS = 100;

  private long limit = FIRST_RECORDS;
  private int taken;
  private long takenAt;

  /** Learns that the thread is back for more. */
  void finished(long now) {
    long took = Math.max(1, now - takenAt);
    long fitting = taken * AIM_MILLIS / took;
    if (taken > 0 && (took > AIM_MILLIS || fitting > limit)) {
      limit = fitting;
    }
    taken = 0;
  }

  /** The first records of each partition. {@code seek} is told where any others start. */
  ConsumerRecords<byte[], byte[]> take(
      ConsumerRecords<byte[], byte[]> polled,
      BiConsumer<TopicPartition, OffsetAndMetadata> seek,
      long now) {
    ConsumerRecords<byte[], byte[]> portion = polled.count() > limit ? cut(polled, seek) : polled;
    taken = portion.count();
    takenAt = now;
    return portion;
  }

  private ConsumerRecords<byte[], byte[]> cut(
      ConsumerRecords<byte[], byte[]> polled, BiConsumer<TopicPartition, OffsetAndMetadata> seek) {
    int share = (int) Math.max(1, limit / polled.partitions().size());
    Map<TopicPartition, List<ConsumerRecord<byte[], byte[]>>> kept = new HashMap<>();
    Map<TopicPartition, OffsetAndMetadata> nextOffsets = new HashMap<>(polled.nextOffsets());
    for (TopicPartition partition : polled.partitions()) {
      List<ConsumerRecord<byte[], byte[]>> records = polled.records(partition);
      kept.put(partition, records.subList(0, Math.min(share, records.size())));
      if (records.size() > share) {
        OffsetAndMetadata rest = Packer.offsetOf(records.get(share));
        nextOffsets.put(partition, rest);
        seek.accept(partition, rest);
      }
    }
    return new ConsumerRecords<>(kept, nextOffsets);
  }
}
