package io.ksqlnode.streams.flow;

import io.ksqlnode.type.BinaryCodec;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import java.util.List;

/** Some columns of a row, taken as a key. An instance serves one thread. */
public final class KeyColumns {
  private final int[] columns;
  private final BinaryCodec codec;
  private final Row gathered;

  public KeyColumns(List<Field> all, List<Integer> keys) {
    columns = keys.stream().mapToInt(Integer::intValue).toArray();
    codec = new BinaryCodec(keys.stream().map(key -> all.get(key).type()).toList());
    gathered = new Row(columns.length);
  }

  public boolean hasNull(Row row) {
    for (int column : columns) {
      if (row.isNull(column)) {
        return true;
      }
    }
    return false;
  }

  /** Sets the first columns of another row to the key. */
  public void copy(Row row, Row to) {
    for (int i = 0; i < columns.length; i++) {
      to.setFrom(i, row, columns[i]);
    }
  }

  /** Appends the key's binary form. */
  public ByteSink write(Row row, ByteSink out) {
    copy(row, gathered);
    codec.write(gathered, 0, out);
    return out;
  }

  /** Reads the binary form into the first columns of a row. */
  public void read(ByteSource in, Row to) {
    codec.read(in, to, 0);
  }
}
