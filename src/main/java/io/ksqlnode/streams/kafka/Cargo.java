package io.ksqlnode.streams.kafka;

import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.jspecify.annotations.Nullable;

/** A header that carries an object through Kafka Streams, on a record that no broker ever sees. */
record Cargo(Object content) implements Header {
  private static final String KEY = "ksql-node.cargo";

  static Headers headers(Object content) {
    return new RecordHeaders(new Header[] {new Cargo(content)});
  }

  static @Nullable Object in(Headers headers) {
    return headers.lastHeader(KEY) instanceof Cargo cargo ? cargo.content : null;
  }

  @Override
  public String key() {
    return KEY;
  }

  @Override
  public byte @Nullable [] value() {
    return null;
  }

  /** Streams may log a record, and must not log its rows. */
  @Override
  public String toString() {
    return KEY;
  }
}
