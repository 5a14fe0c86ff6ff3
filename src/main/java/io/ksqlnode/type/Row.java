package io.ksqlnode.type;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The values of one row, unboxed. A row is filled again for each record, so whoever wants to keep
 * one takes a {@link #copy}. A typed getter may be called only on a column that is not NULL.
 */
public final class Row {
  private static final byte NULL = 0;
  private static final byte BOOLEAN = 1;
  private static final byte INT = 2;
  private static final byte LONG = 3;
  private static final byte DOUBLE = 4;
  private static final byte OBJECT = 5;

  private final byte[] tags;
  private final long[] primitives;
  private final @Nullable Object[] objects;

  /** A row of NULLs. */
  public Row(int width) {
    tags = new byte[width];
    primitives = new long[width];
    objects = new Object[width];
  }

  /** A row of boxed values. */
  public static Row of(@Nullable Object... values) {
    Row row = new Row(values.length);
    for (int i = 0; i < values.length; i++) {
      row.set(i, values[i]);
    }
    return row;
  }

  public int width() {
    return tags.length;
  }

  public boolean isNull(int column) {
    return tags[column] == NULL;
  }

  public boolean getBoolean(int column) {
    return primitives[column] != 0;
  }

  public int getInt(int column) {
    return (int) primitives[column];
  }

  /** Reads a column that holds a long or an int. */
  public long getLong(int column) {
    return primitives[column];
  }

  public double getDouble(int column) {
    return Double.longBitsToDouble(primitives[column]);
  }

  /** Reads a column whose Java form is not a primitive. */
  public Object getObject(int column) {
    return Objects.requireNonNull(objects[column]);
  }

  /** Reads any column, boxed. */
  public @Nullable Object get(int column) {
    return switch (tags[column]) {
      case BOOLEAN -> getBoolean(column);
      case INT -> getInt(column);
      case LONG -> getLong(column);
      case DOUBLE -> getDouble(column);
      case OBJECT -> objects[column];
      default -> null;
    };
  }

  public void setNull(int column) {
    tags[column] = NULL;
  }

  /** Sets the columns from {@code from} up to {@code to} to NULL. */
  public void setNull(int from, int to) {
    Arrays.fill(tags, from, to, NULL);
  }

  public void setBoolean(int column, boolean value) {
    tags[column] = BOOLEAN;
    primitives[column] = value ? 1 : 0;
  }

  public void setInt(int column, int value) {
    tags[column] = INT;
    primitives[column] = value;
  }

  public void setLong(int column, long value) {
    tags[column] = LONG;
    primitives[column] = value;
  }

  public void setDouble(int column, double value) {
    tags[column] = DOUBLE;
    primitives[column] = Double.doubleToRawLongBits(value);
  }

  /** Writes a column whose Java form is not a primitive. */
  public void setObject(int column, @Nullable Object value) {
    tags[column] = value == null ? NULL : OBJECT;
    objects[column] = value;
  }

  /** Writes any column from its boxed value. */
  public void set(int column, @Nullable Object value) {
    if (value instanceof Long number) {
      setLong(column, number);
    } else if (value instanceof Integer number) {
      setInt(column, number);
    } else if (value instanceof Double number) {
      setDouble(column, number);
    } else if (value instanceof Boolean truth) {
      setBoolean(column, truth);
    } else {
      setObject(column, value);
    }
  }

  /** Gives a column the value of another row's column. */
  public void setFrom(int column, Row other, int otherColumn) {
    byte tag = other.tags[otherColumn];
    tags[column] = tag;
    if (tag == OBJECT) {
      objects[column] = other.objects[otherColumn];
    } else {
      primitives[column] = other.primitives[otherColumn];
    }
  }

  /** Gives {@code count} columns the values of as many of another row's. */
  public void setFrom(int column, Row other, int otherColumn, int count) {
    for (int i = 0; i < count; i++) {
      setFrom(column + i, other, otherColumn + i);
    }
  }

  public Row copy() {
    Row copy = new Row(width());
    copy.setFrom(0, this, 0, width());
    return copy;
  }

  /** The boxed values, as they are now. */
  public List<@Nullable Object> values() {
    return IntStream.range(0, width()).<@Nullable Object>mapToObj(this::get).toList();
  }
}
