package io.ksqlnode.streams.flow;

import io.ksqlnode.type.ByteSource;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** The receiving end of a {@link Flow.Exchange}. It gives each sender's events to its own lane. */
final class ExchangeReader implements Inlet {
  private final EventCodec codec;
  private final Event event;
  private final List<? extends Operator> lanes;

  ExchangeReader(Flow.Exchange exchange, List<? extends Operator> lanes) {
    codec = new EventCodec(exchange.columns());
    event = new Event(exchange.columns().size());
    this.lanes = lanes;
  }

  @Override
  public void read(List<ConsumerRecord<byte[], byte[]>> batch) {
    for (ConsumerRecord<byte[], byte[]> record : batch) {
      ByteSource in = new ByteSource(record.value());
      EventCodec.checkVersion(in);
      Operator lane = lanes.get(in.readSize());
      while (in.hasMore()) {
        int flags = in.readByte();
        if ((flags & EventCodec.NOT_AN_EVENT) == 0) {
          codec.read(flags, in, event);
          lane.accept(event);
        } else {
          boolean caughtUp = (flags & ExchangeWriter.CAUGHT_UP) != 0;
          lane.advance(new Progress(in.readSigned(), caughtUp, (flags & ExchangeWriter.BEAT) != 0));
        }
      }
    }
  }

  /** Only the senders know whether more is to come. */
  @Override
  public void advance(boolean caughtUp, boolean beat) {}
}
