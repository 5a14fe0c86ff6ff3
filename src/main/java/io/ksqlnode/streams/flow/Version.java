package io.ksqlnode.streams.flow;

import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;

/** The first byte of every value that an operator stores or sends. */
public final class Version {
  private static final int CURRENT = 1;

  private Version() {}

  public static ByteSink write(ByteSink out) {
    out.writeByte(CURRENT);
    return out;
  }

  public static ByteSource check(ByteSource in) {
    int version = in.readByte();
    if (version != CURRENT) {
      throw new IllegalStateException(
          "state in format " + version + " needs a newer ksql-node; this one reads " + CURRENT);
    }
    return in;
  }
}
