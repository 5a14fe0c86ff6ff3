package io.ksqlnode.streams.kafka;

import io.ksqlnode.streams.flow.Host;
import io.ksqlnode.streams.flow.Store;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.BiPredicate;
import java.util.function.LongSupplier;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.Serializer;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.processor.internals.InternalProcessorContext;
import org.apache.kafka.streams.processor.internals.RecordCollector;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.KeyValueStore;
import org.jspecify.annotations.Nullable;

/** Gives a task the stores, the producer and the offsets of its Kafka Streams task. */
final class StreamsHost implements Host {
  private static final Serializer<byte[]> BYTES = new ByteArraySerializer();
  private static final int MAX_UNSENT_RECORDS = 500;
  private static final int MAX_UNSENT_BYTES = 1024 * 1024;

  private final InternalProcessorContext<Void, Void> context;
  private final String node;
  private final LongSupplier heapBytes;
  private List<ProducerRecord<byte[], byte[]>> unsent = new ArrayList<>();
  private long unsentBytes;

  StreamsHost(InternalProcessorContext<Void, Void> context, LongSupplier heapBytes) {
    this.context = context;
    this.heapBytes = heapBytes;
    node = context.currentNode().name();
  }

  @Override
  public int partition() {
    return context.taskId().partition();
  }

  @Override
  public Store store(String name) {
    return new LoggedStore(context.getStateStore(name));
  }

  @Override
  public void send(ProducerRecord<byte[], byte[]> record) {
    unsent.add(record);
    unsentBytes += record.value() == null ? 0 : record.value().length;
    if (unsent.size() >= MAX_UNSENT_RECORDS || unsentBytes >= MAX_UNSENT_BYTES) {
      sendAll();
    }
  }

  /** Goes to the collector, as changelogs do: Streams refuses to forward during a commit. */
  void sendAll() {
    if (!unsent.isEmpty()) {
      String topic = unsent.get(0).topic();
      Headers headers = new RecordHeaders(new Header[] {new UnpackingProducer.Results(unsent)});
      unsent = new ArrayList<>();
      unsentBytes = 0;
      RecordCollector collector = ((RecordCollector.Supplier) context).recordCollector();
      collector.send(topic, null, null, headers, 0, null, BYTES, BYTES, node, context);
    }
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

  @Override
  public long heapBytes() {
    return heapBytes.getAsLong();
  }

  private record LoggedStore(KeyValueStore<Bytes, byte[]> store) implements Store {
    @Override
    public byte @Nullable [] get(byte[] key) {
      return store.get(Bytes.wrap(key));
    }

    @Override
    public void put(byte[] key, byte @Nullable [] value) {
      store.put(Bytes.wrap(key), value);
    }

    @Override
    public void scan(byte[] from, byte[] to, BiPredicate<byte[], byte[]> visitor) {
      if (Arrays.compareUnsigned(from, to) >= 0) {
        return;
      }
      try (KeyValueIterator<Bytes, byte[]> entries =
          store.range(Bytes.wrap(from), Bytes.wrap(to))) {
        for (boolean more = true; more && entries.hasNext(); ) {
          KeyValue<Bytes, byte[]> entry = entries.next();
          more = !Arrays.equals(entry.key.get(), to) && visitor.test(entry.key.get(), entry.value);
        }
      }
    }
  }
}
