package io.ksqlnode.format;

import io.ksqlnode.type.Row;
import org.apache.kafka.common.header.Headers;

/** Decodes a key or a value. */
public interface RowReader {
  /**
   * Sets each wanted column of the row from the first {@code length} bytes, which the values may
   * share. A window's bounds can follow those bytes.
   *
   * @return false if the bytes spell a null record, in which case every wanted column is NULL
   * @throws FormatException if the bytes are malformed, or a wanted column has the wrong type
   */
  boolean read(byte[] bytes, int length, Headers headers, Row row);
}
