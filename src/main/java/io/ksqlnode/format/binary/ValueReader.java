package io.ksqlnode.format.binary;

import io.ksqlnode.format.FormatException;
import io.ksqlnode.type.Row;

/** Decodes one value into a column, unboxed. It may keep scratch rows, so it serves one thread. */
public interface ValueReader {
  void read(BinaryInput in, Row row, int column);

  /** A reader for a value that the column cannot take. Only a record that has one is unreadable. */
  static ValueReader failing(String problem) {
    return (in, row, column) -> {
      throw new FormatException(problem);
    };
  }
}
