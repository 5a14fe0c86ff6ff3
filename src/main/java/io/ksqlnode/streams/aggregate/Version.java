package io.ksqlnode.streams.aggregate;

import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;

/** The first byte of every value that an aggregate stores or sends. */
final class Version {
  private static final int CURRENT = 1;

  private Version() {}

  static void write(ByteSink out) {
    out.writeByte(CURRENT);
  }

  static void check(ByteSource in) {
    int version = in.readByte();
    if (version != CURRENT) {
      throw new IllegalStateException(
          "state in format " + version + " needs a newer ksql-node; this one reads " + CURRENT);
    }
  }
}
