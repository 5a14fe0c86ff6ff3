package io.ksqlnode.streams.flow;

import java.util.OptionalLong;
import org.apache.kafka.clients.producer.ProducerRecord;

/**
 * What runs a task: Kafka Streams, or this process's memory. All that it is given commits at once.
 */
public interface Host {
  /** The partition of its topics that the task reads. */
  int partition();

  Store store(String name);

  void send(ProducerRecord<byte[], byte[]> record);

  /** The committed time of a {@link Clock}. */
  OptionalLong recall(String clock);

  void remember(String clock, long time);

  /** How much heap the task may use for caches and waiting rows. */
  long heapBytes();
}
