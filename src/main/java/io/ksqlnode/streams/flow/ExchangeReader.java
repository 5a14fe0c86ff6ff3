package io.ksqlnode.streams.flow;

import io.ksqlnode.type.ByteSource;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** The receiving end of a {@link Flow.Exchange}. It gives each sender's events to its own lane. */
final class ExchangeReader implements Inlet {
  private final EventCodec codec;
  private final Event event;
  private final Predicate<ConsumerRecord<byte[], byte[]>> isOld;
  private final List<? extends Operator> lanes;
  private final Consumer<Boolean> allRead;

  /** Tells {@code allRead} whether it has read all that the senders have committed. */
  ExchangeReader(
      Flow.Exchange exchange,
      Predicate<ConsumerRecord<byte[], byte[]>> isOld,
      List<? extends Operator> lanes,
      Consumer<Boolean> allRead) {
    codec = new EventCodec(exchange.columns());
    event = new Event(exchange.columns().size());
    this.isOld = isOld;
    this.lanes = lanes;
    this.allRead = allRead;
  }

  @Override
  public void read(List<ConsumerRecord<byte[], byte[]>> batch) {
    for (ConsumerRecord<byte[], byte[]> record : batch) {
      ByteSource in = Version.check(new ByteSource(record.value()));
      Operator lane = lanes.get(in.readSize());
      while (in.hasMore()) {
        int flags = in.readByte();
        if ((flags & EventCodec.NOT_AN_EVENT) == 0) {
          codec.read(flags, in, event);
          lane.accept(event);
        } else {
          // A backlog may have come while the query was stopped.
          boolean caughtUp = (flags & ExchangeWriter.CAUGHT_UP) != 0 && !isOld.test(record);
          lane.advance(new Progress(in.readSigned(), caughtUp, (flags & ExchangeWriter.BEAT) != 0));
        }
      }
    }
  }

  @Override
  public void advance(boolean caughtUp, boolean beat) {
    allRead.accept(caughtUp);
  }
}
