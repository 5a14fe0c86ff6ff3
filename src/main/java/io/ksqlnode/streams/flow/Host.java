package io.ksqlnode.streams.flow;

import java.util.OptionalLong;
import org.apache.kafka.clients.consumer.ConsumerRecord;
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

  /** Whether a record of an exchange was sent before the task was last given to this host. */
  boolean isOld(ConsumerRecord<byte[], byte[]> record);

  /** How much heap the task may use for caches and waiting rows. */
  long heapBytes();
}
