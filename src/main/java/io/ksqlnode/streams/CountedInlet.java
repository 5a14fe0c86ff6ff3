package io.ksqlnode.streams;

import io.ksqlnode.streams.flow.Inlet;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Tells a query's counters how many records an inlet reads, and how far their time has come. */
record CountedInlet(Inlet inlet, QueryCounters counters) implements Inlet {
  static Inlet.Factory factory(Inlet.Factory inlets, QueryCounters counters) {
    return (context, next) -> new CountedInlet(inlets.open(context, next), counters);
  }

  @Override
  public void read(List<ConsumerRecord<byte[], byte[]>> batch) {
    counters.read.add(batch.size());
    inlet.read(batch);
  }

  @Override
  public void advance(boolean caughtUp, boolean beat) {
    counters.newestEventTime.accumulateAndGet(clock(), Math::max);
    inlet.advance(caughtUp, beat);
  }

  @Override
  public long clock() {
    return inlet.clock();
  }
}
