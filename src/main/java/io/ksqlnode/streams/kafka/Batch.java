package io.ksqlnode.streams.kafka;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.record.TimestampType;

/**
 * What one poll brought for one partition. It enters Kafka Streams as the {@link Cargo} of a single
 * record, so that Streams pays once for all its rows.
 *
 * @param poll what the same poll brought in all
 */
record Batch(
    List<ConsumerRecord<byte[], byte[]>> records, boolean caughtUp, boolean beat, Poll poll) {

  /** One poll of the main consumer. */
  static final class Poll {
    final Set<TopicPartition> partitions = new HashSet<>();

    /** Whether to commit once its batches have run. */
    boolean commit;

    /**
     * The partitions whose tasks want another batch, if only an empty one. It outlives the poll.
     */
    final Set<TopicPartition> unfinished;

    Poll(Set<TopicPartition> unfinished) {
      this.unfinished = unfinished;
    }
  }

  static Batch of(Headers headers) {
    return (Batch) Objects.requireNonNull(Cargo.in(headers));
  }

  /** The record for Streams. Its offset is what Streams commits while it is still in the queue. */
  ConsumerRecord<byte[], byte[]> toRecord(
      TopicPartition partition, OffsetAndMetadata first, long now) {
    return new ConsumerRecord<>(
        partition.topic(),
        partition.partition(),
        first.offset(),
        now,
        TimestampType.CREATE_TIME,
        ConsumerRecord.NULL_SIZE,
        ConsumerRecord.NULL_SIZE,
        null,
        null,
        Cargo.headers(this),
        first.leaderEpoch());
  }
}
