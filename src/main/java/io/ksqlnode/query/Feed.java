package io.ksqlnode.query;

import io.ksqlnode.deploy.cluster.Clients;
import io.ksqlnode.query.output.Output;
import io.ksqlnode.settings.Settings;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Batches of committed records from some partitions. The partition that is furthest behind goes
 * first, so that a join or a window has little to hold. It keeps at most a batch of each.
 */
final class Feed implements AutoCloseable {
  private static final Duration POLL = Duration.ofMillis(50);
  private static final Duration CHECK_INTERVAL = Duration.ofSeconds(5);
  private static final Duration LONGEST_SILENCE = Duration.ofSeconds(30);

  private final Consumer<byte[], byte[]> consumer;
  private final boolean follows;
  private final Output output;
  private final List<Lane> lanes = new ArrayList<>();
  private Instant nextCheck = Instant.now().plus(CHECK_INTERVAL);
  private boolean answering = true;

  /** Some records, perhaps none, and whether their partition holds no more for now. */
  record Batch(
      TopicPartition partition, List<ConsumerRecord<byte[], byte[]>> records, boolean caughtUp) {}

  private static final class Lane {
    final TopicPartition partition;
    final long end;
    @Nullable Batch waiting;
    boolean caughtUp;

    Lane(TopicPartition partition, long end) {
      this.partition = partition;
      this.end = end;
    }
  }

  /** Unless it follows, it reads each partition up to where that ends at the start. */
  Feed(Settings settings, boolean follows, Output output) {
    this.output = output;
    this.follows = follows;
    consumer = Clients.reader(settings);
  }

  void start(List<TopicPartition> partitions, Predicate<String> fromEnd) {
    consumer.assign(partitions);
    Map<TopicPartition, Long> ends = consumer.endOffsets(partitions, LONGEST_SILENCE);
    for (TopicPartition partition : partitions) {
      Lane lane = new Lane(partition, Objects.requireNonNull(ends.get(partition)));
      lanes.add(lane);
      if (fromEnd.test(partition.topic())) {
        consumer.seek(partition, lane.end);
      }
    }
  }

  /**
   * The next batch, or none if every partition is caught up.
   *
   * @param clock how far in time a partition has been read
   */
  Optional<Batch> next(ToLongFunction<TopicPartition> clock) {
    Instant deadline = Instant.now().plus(LONGEST_SILENCE);
    while (true) {
      Optional<Lane> earliest =
          lanes.stream()
              .filter(lane -> lane.waiting != null || !lane.caughtUp)
              .min(Comparator.comparingLong(lane -> clock.applyAsLong(lane.partition)));
      if (earliest.isEmpty() || earliest.get().waiting != null) {
        return earliest.map(Feed::take);
      }
      TopicPartition wanted = earliest.get().partition;
      long position = consumer.position(wanted);
      poll();
      if (consumer.position(wanted) > position) {
        deadline = Instant.now().plus(LONGEST_SILENCE);
      } else if (!follows && Instant.now().isAfter(deadline)) {
        throw new TimeoutException("the broker does not serve " + wanted);
      }
    }
  }

  /** Waits a moment for new records, and gives the partitions that have some. */
  List<TopicPartition> await() {
    poll();
    return lanes.stream().filter(lane -> lane.waiting != null).map(lane -> lane.partition).toList();
  }

  @Override
  public void close() {
    // After Ctrl-C the consumer would throw, and not close.
    Thread.interrupted();
    consumer.close();
  }

  private static Batch take(Lane lane) {
    Batch batch = Objects.requireNonNull(lane.waiting);
    lane.waiting = null;
    return batch;
  }

  private void poll() {
    List<Lane> open =
        lanes.stream().filter(lane -> lane.waiting == null && (follows || !lane.caughtUp)).toList();
    consumer.pause(consumer.assignment());
    consumer.resume(open.stream().map(lane -> lane.partition).toList());
    ConsumerRecords<byte[], byte[]> polled = consumer.poll(POLL);
    open.forEach(lane -> offer(lane, polled.records(lane.partition)));
    if (!polled.isEmpty()) {
      nextCheck = Instant.now().plus(CHECK_INTERVAL);
    } else if (Instant.now().isAfter(nextCheck)) {
      checkBroker();
    }
  }

  /** To a consumer, a broker that is gone looks like a topic that is quiet. */
  private void checkBroker() {
    try {
      consumer.endOffsets(consumer.assignment(), CHECK_INTERVAL);
      answering = true;
    } catch (TimeoutException silent) {
      if (answering) {
        output.remark("warning: the broker has stopped answering; waiting for it");
      }
      answering = false;
    }
    nextCheck = Instant.now().plus(CHECK_INTERVAL);
  }

  private void offer(Lane lane, List<ConsumerRecord<byte[], byte[]>> records) {
    boolean past = consumer.position(lane.partition) >= lane.end;
    boolean caughtUp = past && (!follows || consumer.currentLag(lane.partition).orElse(0) <= 0);
    List<ConsumerRecord<byte[], byte[]>> wanted =
        past && !follows ? records.stream().filter(r -> r.offset() < lane.end).toList() : records;
    if (!wanted.isEmpty() || (caughtUp && !lane.caughtUp)) {
      lane.waiting = new Batch(lane.partition, wanted, caughtUp);
      lane.caughtUp = caughtUp;
    }
  }
}
