package io.ksqlnode.streams.flow;

import io.ksqlnode.type.ByteSink;
import java.util.Arrays;
import org.apache.kafka.clients.producer.ProducerRecord;

/** The sending end of a {@link Flow.Exchange}. */
final class ExchangeWriter implements Operator {
  static final int CAUGHT_UP = 1;
  static final int BEAT = 2;

  private final boolean timed;
  private final Router router;
  private final EventCodec codec;
  private final DeadLetters deadLetters;
  private final Chunk[] chunks;
  private final ByteSink item = new ByteSink();
  private Progress reached = Progress.START;
  private Progress sent = Progress.START;

  ExchangeWriter(Flow.Exchange exchange, String topic, TaskContext context) {
    timed = exchange.timed();
    router = exchange.router().get();
    codec = new EventCodec(exchange.columns());
    deadLetters = context.deadLetters(exchange.columns());
    chunks = new Chunk[exchange.partitions()];
    Arrays.setAll(
        chunks,
        partition ->
            new Chunk(
                value -> context.send(new ProducerRecord<>(topic, partition, null, value)),
                context.partition()));
  }

  @Override
  public void accept(Event event) {
    sent = Progress.START; // A row tells the receiver that this sender is no longer caught up.
    codec.write(event, item.reset());
    if (!chunks[router.partition(event.row, chunks.length)].add(item)) {
      deadLetters.report(Reason.UNWRITABLE, event, "the row is too large to repartition");
    }
  }

  @Override
  public void advance(Progress progress) {
    reached =
        new Progress(progress.clock(), progress.caughtUp(), progress.beat() || reached.beat());
  }

  /** Progress is sent only here, when no operator upstream holds back a row that it speaks of. */
  @Override
  public void flush() {
    if (timed && !reached.equals(sent)) {
      int flags = (reached.caughtUp() ? CAUGHT_UP : 0) | (reached.beat() ? BEAT : 0);
      item.reset().writeByte(EventCodec.NOT_AN_EVENT | flags);
      item.writeSigned(reached.clock());
      Arrays.stream(chunks).forEach(chunk -> chunk.add(item));
      reached = new Progress(reached.clock(), reached.caughtUp(), false);
      sent = reached;
    }
    Arrays.stream(chunks).forEach(Chunk::close);
  }
}
