package io.ksqlnode.streams.kafka;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.common.record.TimestampType;
import org.jspecify.annotations.Nullable;

/**
 * What one poll brought for one partition. It enters Kafka Streams as the header of a single
 * record, so that Streams pays once for all its rows.
 *
 * @param poll what the same poll brought in all
 */
record Batch(
    List<ConsumerRecord<byte[], byte[]>> records, boolean caughtUp, boolean beat, Poll poll)
    implements Header {
  static final String KEY = "ksql-node.batch";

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
    return (Batch) headers.lastHeader(KEY);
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
        new RecordHeaders(new Header[] {this}),
        first.leaderEpoch());
  }

  @Override
  public String key() {
    return KEY;
  }

  @Override
  public byte @Nullable [] value() {
    return null;
  }

  /** Streams may log a record, and must not log its rows. */
  @Override
  public String toString() {
    return records.size() + " records";
  }
}
