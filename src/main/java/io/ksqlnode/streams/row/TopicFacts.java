package io.ksqlnode.streams.row;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.kafka.common.header.Header;

/**
 * What a query must know of a topic. A record that the broker refuses would end the transaction, so
 * a sink checks each one against these first.
 *
 * @param maxAgeMillis how far before the broker's time a record's timestamp may lie
 * @param maxLeadMillis how far after it
 */
public record TopicFacts(
    int partitions, int maxRecordBytes, boolean compacted, long maxAgeMillis, long maxLeadMillis) {
  /** The most that the producer sends as one record by default. */
  public static final int DEFAULT_MAX_RECORD_BYTES = 1024 * 1024;

  /** What a batch of one record takes beside its key, value and headers, with room for lz4's. */
  private static final int FRAMING_BYTES = 128;

  /** A topic that takes any record of an ordinary size. */
  public static TopicFacts of(int partitions) {
    return new TopicFacts(
        partitions, DEFAULT_MAX_RECORD_BYTES, false, Long.MAX_VALUE, Long.MAX_VALUE);
  }

  /** The most that a header adds to a record. */
  public static long bytesOf(Header header) {
    byte[] value = header.value();
    return 2L * Integer.BYTES
        + header.key().getBytes(UTF_8).length
        + (value == null ? 0 : value.length);
  }

  /** Whether a record of so many bytes fits, even if compression makes it a little larger. */
  public boolean fits(long bytes) {
    return bytes + bytes / 256 + FRAMING_BYTES <= maxRecordBytes;
  }
}
