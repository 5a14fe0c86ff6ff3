package io.ksqlnode.bench;

import java.util.stream.LongStream;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.Record;

/**
 * The ceiling for anything on Kafka Streams: reads bytes, parses nothing, keeps no state and
 * forwards every n-th record of each partition. Arguments: WORKLOAD INPUT PROPERTIES.
 */
public final class CopyEngine {
  public static void main(String[] args) throws Exception {
    int every = every(Workload.named(args[0]));
    var bytes = Serdes.ByteArray();
    Topology topology =
        new Topology()
            .addSource("in", bytes.deserializer(), bytes.deserializer(), "clicks")
            .addProcessor(
                "pick",
                () ->
                    new ContextualProcessor<byte[], byte[], byte[], byte[]>() {
                      private long seen;

                      @Override
                      public void process(Record<byte[], byte[]> record) {
                        if (++seen % every == 0) {
                          context().forward(record);
                        }
                      }
                    },
                "in")
            .addSink("out", "result", bytes.serializer(), bytes.serializer(), "pick");
    StreamsEngine.start(topology, args[2], "");
  }

  /** How many records this engine writes, given the size of each input partition. */
  static long rows(Workload workload, long[] sizes) {
    return LongStream.of(sizes).map(size -> size / every(workload)).sum();
  }

  private static int every(Workload workload) {
    return switch (workload) {
      case TRANSFORM -> 1;
      case FILTER, ENRICH -> 10;
      default -> 1000; // next to nothing, but enough for the judge to see the end
    };
  }
}
