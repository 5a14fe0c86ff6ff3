package io.ksqlnode.streams.kafka;

import java.util.ArrayList;
import java.util.List;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.Serializer;
import org.apache.kafka.streams.processor.internals.InternalProcessorContext;
import org.apache.kafka.streams.processor.internals.RecordCollector;

/**
 * Gathers records, and gives them to a task's collector as one, for {@link UnpackingProducer} to
 * send. It does not forward them, which Streams refuses during a commit.
 */
final class Outbox {
  private static final Serializer<byte[]> BYTES = new ByteArraySerializer();

  /** So few are still in the processor's cache when they are sent (benchmark: transform). */
  private static final int MAX_RECORDS = 100;

  private static final int MAX_BYTES = 1024 * 1024;

  private final InternalProcessorContext<Void, Void> context;
  private final Outcome outcome;
  private final String node;
  private List<ProducerRecord<byte[], byte[]>> unsent = new ArrayList<>();
  private long unsentBytes;

  Outbox(InternalProcessorContext<Void, Void> context, Outcome outcome) {
    this.outcome = outcome;
    this.context = context;
    node = context.currentNode().name();
  }

  void add(ProducerRecord<byte[], byte[]> record) {
    unsent.add(record);
    unsentBytes += record.value() == null ? 0 : record.value().length;
    if (unsent.size() >= MAX_RECORDS || unsentBytes >= MAX_BYTES) {
      send();
    }
  }

  /** Streams learns the offset of the last record, which is all that it needs of a changelog. */
  void send() {
    if (!unsent.isEmpty()) {
      String topic = unsent.get(0).topic();
      Headers headers = Cargo.headers(new UnpackingProducer.Results(unsent, outcome));
      unsent = new ArrayList<>();
      unsentBytes = 0;
      RecordCollector collector = ((RecordCollector.Supplier) context).recordCollector();
      collector.send(topic, null, null, headers, 0, null, BYTES, BYTES, node, context);
    }
  }
}
