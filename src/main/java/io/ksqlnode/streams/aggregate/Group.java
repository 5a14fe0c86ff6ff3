package io.ksqlnode.streams.aggregate;

import io.ksqlnode.function.aggregate.Accumulator;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;

/** The state of one result row: an accumulator for each call, and the greatest time of its rows. */
final class Group {
  final Accumulator[] accumulators;
  long time;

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
    return weight;
  }
}
