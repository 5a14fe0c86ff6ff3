package io.ksqlnode.plan.node;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.type.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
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

  /** Puts the window's bounds, if there is one, between the keys and the values. */
  public static Shape of(
      Kind kind, List<Field> keys, @Nullable KeyWindow window, List<Field> values) {
    List<Field> columns = new ArrayList<>(keys);
    if (window != null) {
      columns.addAll(List.of(KeyWindow.START, KeyWindow.END));
    }
    columns.addAll(values);
    return new Shape(kind, columns, keys.size(), window);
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

  /** Reads one column. */
  public Expr.Column read(int index) {
    return new Expr.Column(index, columns.get(index).type());
  }

  /** Reads the first {@code count} columns. */
  public List<Expr> readFirst(int count) {
    return IntStream.range(0, count).<Expr>mapToObj(this::read).toList();
  }

  public Expr.Column readLast() {
    return read(columns.size() - 1);
  }
}
