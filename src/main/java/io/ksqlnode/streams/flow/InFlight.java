package io.ksqlnode.streams.flow;

import io.ksqlnode.type.ByteSource;

/** Tells, from an application's internal topics alone, whether it has rows on their way. */
public final class InFlight {
  private InFlight() {}

  /** Whether a record of a repartition topic has rows. Progress, if any, comes after them. */
  public static boolean holdsRows(byte[] value) {
    ByteSource in = Version.check(new ByteSource(value));
    in.readSize();
    return (in.readByte() & EventCodec.NOT_AN_EVENT) == 0;
  }

  /** Whether a changelog's key is that of rows which wait in a merge. */
  public static boolean isWaitingRows(byte[] key) {
    return key.length > 0 && key[0] == WaitingRows.PREFIX;
  }
}
