package io.ksqlnode.streams.flow;

import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Where the records of one topic partition become events. */
public interface Inlet {
  void read(List<ConsumerRecord<byte[], byte[]>> batch);

  /** Learns whether the partition holds more. See {@link Progress}. */
  void advance(boolean caughtUp, boolean beat);

  /** The greatest event time that it has read from a source. */
  default long clock() {
    return Progress.NEVER;
  }

  /** Makes the inlet of one task. */
  @FunctionalInterface
  interface Factory {
    Inlet open(TaskContext context, Operator next);
  }
}
