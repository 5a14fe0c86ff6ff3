package io.ksqlnode.streams.aggregate;

import io.ksqlnode.function.aggregate.Accumulator;
import io.ksqlnode.streams.row.TopicFacts;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import java.util.List;
import org.apache.kafka.common.header.Header;

/** The state of one result row: an accumulator for each call, and the greatest time of its rows. */
final class Group {
  final Accumulator[] accumulators;
  long time;

  /** Those of the last row, for the result that it causes. They are not stored. */
  List<Header> headers = List.of();

  Group(Accumulator[] accumulators) {
    this.accumulators = accumulators;
  }

  void writeAccumulators(ByteSink out) {
    for (Accumulator accumulator : accumulators) {
      accumulator.write(out);
    }
  }

  void readAccumulators(ByteSource in) {
    for (Accumulator accumulator : accumulators) {
      accumulator.read(in);
    }
  }

  /** About how many bytes of heap it takes. */
  int weight() {
    int weight = 48;
    for (Accumulator accumulator : accumulators) {
      weight += accumulator.size();
    }
    if (!headers.isEmpty()) {
      weight += headers.stream().mapToInt(header -> 96 + (int) TopicFacts.bytesOf(header)).sum();
    }
    return weight;
  }
}
