package io.ksqlnode.streams.kafka;

import io.ksqlnode.streams.flow.Host;
import io.ksqlnode.streams.flow.Store;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.BiPredicate;
import java.util.function.LongSupplier;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.streams.processor.internals.InternalProcessorContext;
import org.jspecify.annotations.Nullable;

/** Gives a task the stores, the producer and the offsets of its Kafka Streams task. */
final class StreamsHost implements Host {
  private final InternalProcessorContext<Void, Void> context;
  private final LongSupplier heapBytes;
  private final long assignedAt;
  private final Outcome outcome = new Outcome();
  private final Outbox results;
  private final Map<String, LoggedStore> stores = new HashMap<>();

  StreamsHost(
      InternalProcessorContext<Void, Void> context, LongSupplier heapBytes, long assignedAt) {
    this.context = context;
    this.heapBytes = heapBytes;
    this.assignedAt = assignedAt;
    results = new Outbox(context, outcome);
  }

  @Override
  public int partition() {
    return context.taskId().partition();
  }

  @Override
  public Store store(String name) {
    return stores.computeIfAbsent(name, this::open);
  }

  private LoggedStore open(String name) {
    LocalStore local = context.getStateStore(name);
    local.follow(outcome);
    TopicPartition changelog = new TopicPartition(context.changelogFor(name), partition());
    return new LoggedStore(local, changelog, new Outbox(context, outcome));
  }

  void close() {
    outcome.taskClosed();
  }

  @Override
  public void send(ProducerRecord<byte[], byte[]> record) {
    results.add(record);
  }

  /** Gives the producer all that has been gathered. */
  void sendAll() {
    results.send();
    stores.values().forEach(store -> store.changes().send());
  }

  @Override
  public OptionalLong recall(String clock) {
    Long time = context.processorMetadataForKey(clock);
    return time == null ? OptionalLong.empty() : OptionalLong.of(time);
  }

  @Override
  public void remember(String clock, long time) {
    context.addProcessorMetadataKeyValue(clock, time);
    // Otherwise Streams would also commit partitions that this task has not read since it was
    // revived, at offsets from before the abort. It restores the greatest of all partitions' times.
    context.processorMetadata().setNeedsCommit(false);
  }

  /** A sender whose wall clock is slow is only believed a little later. */
  @Override
  public boolean isOld(ConsumerRecord<byte[], byte[]> record) {
    return record.timestamp() < assignedAt;
  }

  @Override
  public long heapBytes() {
    return heapBytes.getAsLong();
  }

  private record LoggedStore(Store local, TopicPartition changelog, Outbox changes)
      implements Store {
    @Override
    public byte @Nullable [] get(byte[] key) {
      return local.get(key);
    }

    @Override
    public void put(byte[] key, byte @Nullable [] value) {
      local.put(key, value);
      changes.add(new ProducerRecord<>(changelog.topic(), changelog.partition(), key, value));
    }

    @Override
    public void scan(byte[] from, byte[] to, BiPredicate<byte[], byte[]> visitor) {
      local.scan(from, to, visitor);
    }
  }
}
