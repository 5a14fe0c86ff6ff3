package io.ksqlnode.streams.join;

import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;

/** The first byte of every value that a join stores. */
final class Version {
  private static final int CURRENT = 1;

  private Version() {}

  static ByteSink write(ByteSink out) {
    out.writeByte(CURRENT);
    return out;
  }

  static ByteSource check(ByteSource in) {
    int version = in.readByte();
    if (version != CURRENT) {
      throw new IllegalStateException(
          "a join's state in format " + version + " needs a newer ksql-node");
    }
    return in;
  }
}
