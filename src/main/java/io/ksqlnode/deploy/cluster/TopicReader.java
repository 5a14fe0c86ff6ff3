package io.ksqlnode.deploy.cluster;

import static java.util.Objects.requireNonNull;

import io.ksqlnode.settings.Settings;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Reads ranges of committed records, in no group. An instance serves one thread at a time. */
public final class TopicReader implements AutoCloseable {
  private static final Duration POLL = Duration.ofMillis(50);

  /** Longer than a transaction of ours can stay open after its writer has died. */
  private static final Duration PATIENCE = Duration.ofSeconds(90);

  private static final Duration CALL_TIMEOUT = Duration.ofSeconds(20);

  private final Settings settings;
  private @Nullable Consumer<byte[], byte[]> consumer;

  /** Connects only once there is something to read. */
  public TopicReader(Settings settings) {
    this.settings = settings;
  }

  /** None if the topic does not exist. */
  public int partitionCount(String topic) {
    return consumer().partitionsFor(topic, CALL_TIMEOUT).size();
  }

  /** The offset below which every transaction has ended. */
  public long stableEnd(TopicPartition partition) {
    assign(partition);
    return requireNonNull(consumer().endOffsets(List.of(partition), CALL_TIMEOUT).get(partition));
  }

  /**
   * Shows the visitor each record from one offset up to another, for as long as it says true.
   *
   * @return whether it did so to the end
   */
  public boolean read(
      TopicPartition partition,
      long from,
      long to,
      Predicate<ConsumerRecord<byte[], byte[]>> visitor) {
    if (from >= to) {
      return true;
    }
    assign(partition);
    consumer().seek(partition, from);
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    for (long position = from; position < to; ) {
      for (ConsumerRecord<byte[], byte[]> record : consumer().poll(POLL)) {
        if (record.offset() < to && !visitor.test(record)) {
          return false;
        }
      }
      long next = consumer().position(partition, CALL_TIMEOUT);
      if (next > position) {
        deadline = System.nanoTime() + PATIENCE.toNanos();
      } else if (System.nanoTime() - deadline > 0) {
        throw new TimeoutException("cannot read " + partition + " past offset " + position);
      }
      position = next;
    }
    return true;
  }

  /** Whether a range holds nothing but the markers of transactions, and aborted records. */
  public boolean isEmpty(TopicPartition partition, long from, long to) {
    return read(partition, from, to, record -> false);
  }

  @Override
  public void close() {
    if (consumer != null) {
      consumer.close(CloseOptions.timeout(Duration.ZERO));
    }
  }

  private void assign(TopicPartition partition) {
    if (!consumer().assignment().contains(partition)) {
      consumer().assign(List.of(partition));
    }
  }

  private Consumer<byte[], byte[]> consumer() {
    if (consumer == null) {
      consumer = Clients.reader(Clients.brisk(settings.consumer()));
    }
    return consumer;
  }
}
