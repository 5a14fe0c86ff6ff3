package io.ksqlnode.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Locale;

/** The size of each file in workloads/, and the form of its result. */
enum Workload {
  FILTER(8_000_000, false, 0),
  TRANSFORM(8_000_000, false, 0),
  ENRICH(8_000_000, false, 0),
  TOTALS(4_000_000, true, 0),
  TUMBLING(4_000_000, true, 1),
  HOPPING(4_000_000, true, 1),
  SESSION(2_000_000, true, 2),
  PAIRS(2_000_000, false, 0),
  FUNCTIONS(1_000_000, false, 0),
  EXPLODE(1_000_000, false, 0),
  COLLECT(1_000_000, true, 0),
  TABLES(1_000_000, true, 0),
  FOREIGN(1_000_000, true, 0),
  FINAL(1_000_000, true, 1),
  CHAIN(1_000_000, false, 0),
  TWENTY(1_000_000, false, 0);

  final long records;
  final boolean table;

  /**
   * How many 8-byte times follow the key, as Kafka Streams writes windows: start, or end and start.
   */
  private final int keyTimes;

  Workload(long records, boolean table, int keyTimes) {
    this.records = records;
    this.table = table;
    this.keyTimes = keyTimes;
  }

  static Workload named(String name) {
    return valueOf(name.toUpperCase(Locale.ROOT));
  }

  String key(byte[] bytes) {
    int length = bytes == null ? -1 : bytes.length - 8 * keyTimes;
    if (length < 0) {
      return "<bad key>";
    }
    String key = new String(bytes, 0, length, UTF_8);
    for (int at = length; at < bytes.length; at += 8) {
      key += "@" + ByteBuffer.wrap(bytes).getLong(at);
    }
    return key;
  }
}
