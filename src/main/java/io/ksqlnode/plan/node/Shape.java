package io.ksqlnode.plan.node;

import io.ksqlnode.type.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a node's rows look like. The first {@code keyCount} columns are the key. If there is a
 * window, WINDOWSTART and WINDOWEND follow as BIGINT. The rest are values. Names are for people:
 * nodes refer to columns by position.
 */
public record Shape(Kind kind, List<Field> columns, int keyCount, @Nullable KeyWindow window) {
  /** Whether rows are events, or replace the last row with their key. */
  public enum Kind {
    STREAM,
    TABLE
  }

  public Shape {
    columns = List.copyOf(columns);
  }

  public boolean isTable() {
    return kind == Kind.TABLE;
  }

  /** The position of the first column that is neither a key nor a window bound. */
  public int firstValue() {
    return window == null ? keyCount : keyCount + 2;
  }

  public List<Field> keys() {
    return columns.subList(0, keyCount);
  }

  public List<Field> values() {
    return columns.subList(firstValue(), columns.size());
  }

  public Shape withColumns(List<Field> others) {
    return new Shape(kind, others, keyCount, window);
  }
}
