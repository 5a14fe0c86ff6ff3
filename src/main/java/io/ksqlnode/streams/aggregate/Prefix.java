package io.ksqlnode.streams.aggregate;

import io.ksqlnode.type.ByteSink;

/** The first byte of each kind of key in an aggregate's stores. This is a stored format. */
final class Prefix {
  /** A group, a window of one, its recent sessions, or a row of an aggregated table. */
  static final int ENTRY = 1;

  static final int DISTINCT_VALUE = 2;
  static final int SESSION_PAGE = 3;
  static final int SESSION_TIMER = 4;
  static final int PIECE = 5;

  private Prefix() {}

  /** The start of a key that is ordered by a time, which is not negative. */
  static ByteSink withTime(int prefix, long time) {
    ByteSink key = new ByteSink();
    key.writeByte(prefix);
    key.writeFixedLong(time);
    return key;
  }

  /** The start of a key that belongs to another. */
  static ByteSink under(int prefix, byte[] owner, long number) {
    ByteSink key = new ByteSink();
    key.writeByte(prefix);
    key.write(owner);
    key.writeUnsigned(number);
    return key;
  }
}
