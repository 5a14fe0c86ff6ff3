package io.ksqlnode.streams.row;

import io.ksqlnode.streams.flow.Lookahead;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/**
 * Draws the next few records into the processor's cache, which a whole poll has outgrown. As in
 * {@link Lookahead}, each step has a short loop of its own, so that the waits for memory overlap
 * (benchmarks: filter, transform). It changes no result.
 */
final class RecordLookahead {
  static final int RECORDS = 32;

  private static final int LINE_BYTES = 64;

  /** The processor itself reads ahead in anything longer. */
  private static final int MAX_BYTES = 8 * LINE_BYTES;

  /** The sum of what was read, which keeps the compiler from dropping the reads. */
  long checksum;

  void draw(List<ConsumerRecord<byte[], byte[]>> batch, int from) {
    int to = Math.min(from + RECORDS, batch.size());
    long sum = 0;
    for (int i = from; i < to; i++) {
      sum += batch.get(i).offset();
    }
    for (int i = from; i < to; i++) {
      byte[] value = batch.get(i).value();
      sum += value == null ? 0 : value.length;
    }
    for (int i = from; i < to; i++) {
      byte[] value = batch.get(i).value();
      for (int at = 0; value != null && at < Math.min(value.length, MAX_BYTES); at += LINE_BYTES) {
        sum += value[at];
      }
    }
    for (int i = from; i < to; i++) {
      sum += batch.get(i).headers().toArray().length;
    }
    checksum += sum;
  }
}
