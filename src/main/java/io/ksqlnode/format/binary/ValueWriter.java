package io.ksqlnode.format.binary;

import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.Row;

/** Encodes the value in a column. It may keep scratch rows, so it serves one thread. */
public interface ValueWriter {
  void write(Row row, int column, ByteSink out);
}
