package io.ksqlnode.function.aggregate;

import io.ksqlnode.type.Blob;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Ordering;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.Slice;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.Kind;
import io.ksqlnode.type.Text;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An accumulator whose result is one of its rows' values, of any type. A number is kept unboxed and
 * anything else in a buffer that is used again, so that taking a row allocates nothing and leaves
 * the collector no young object to trace (benchmark: totals).
 */
abstract class SingleValue implements Accumulator {
  private static final byte[] NO_BYTES = {};

  private final SqlType type;
  private final Kind kind;
  private boolean present;
  private long bits;
  private byte[] buffer = NO_BYTES;
  private int length;

  SingleValue(SqlType type) {
    this.type = type;
    this.kind = type.kind();
  }

  final boolean isNull() {
    return !present;
  }

  /** Keeps the column's value in place of the last one. False if it is too large. */
  final boolean keep(Row row, int column, Context context) {
    if (row.isNull(column)) {
      present = false;
      return true;
    }
    switch (kind) {
      case BOOLEAN, INTEGER, BIGINT, DATE, TIME, TIMESTAMP -> bits = row.getLong(column);
      case DOUBLE -> bits = Double.doubleToLongBits(row.getDouble(column));
      default -> {
        Object value = row.getObject(column);
        Slice bytes = value instanceof Slice slice ? slice : Elements.encode(type, value);
        if (!Elements.fit(bytes.length(), context)) {
          return false;
        }
        copy(bytes);
      }
    }
    present = true;
    return true;
  }

  private void copy(Slice bytes) {
    length = bytes.length();
    if (length > buffer.length) {
      buffer = new byte[length + length / 4];
    }
    System.arraycopy(bytes.array(), bytes.offset(), buffer, 0, length);
  }

  /** Negative if the column's value comes before the one that is kept. Neither may be NULL. */
  final int compareToKept(Row row, int column) {
    return switch (kind) {
      case DOUBLE -> Double.compare(row.getDouble(column), Double.longBitsToDouble(bits));
      case STRING, BYTES -> ((Slice) row.getObject(column)).compareTo(new Blob(buffer, 0, length));
      case DECIMAL -> Ordering.of(type).compare(row.getObject(column), decoded());
      default -> Long.compare(row.getLong(column), bits);
    };
  }

  /** The value that is kept, as a row of one column. */
  final Row asRow(Context context) {
    Row row = new Row(1);
    result(row, 0, context);
    return row;
  }

  @Override
  public final void result(Row out, int column, Context context) {
    if (!present) {
      out.setNull(column);
      return;
    }
    switch (kind) {
      case BOOLEAN -> out.setBoolean(column, bits != 0);
      case INTEGER, DATE, TIME -> out.setInt(column, (int) bits);
      case BIGINT, TIMESTAMP -> out.setLong(column, bits);
      case DOUBLE -> out.setDouble(column, Double.longBitsToDouble(bits));
      case STRING -> out.setObject(column, new Text(Arrays.copyOf(buffer, length), 0, length));
      case BYTES -> out.setObject(column, Blob.of(Arrays.copyOf(buffer, length)));
      default -> out.setObject(column, decoded());
    }
  }

  private @Nullable Object decoded() {
    return Elements.decode(type, Blob.of(Arrays.copyOf(buffer, length)));
  }

  @Override
  public void write(ByteSink out) {
    out.writeByte(present ? 1 : 0);
    if (present) {
      switch (kind) {
        case BOOLEAN, INTEGER, BIGINT, DATE, TIME, TIMESTAMP -> out.writeSigned(bits);
        case DOUBLE -> out.writeFixedLong(bits);
        default -> out.writeSized(new Blob(buffer, 0, length));
      }
    }
  }

  @Override
  public void read(ByteSource in) {
    present = in.readByte() != 0;
    if (present) {
      switch (kind) {
        case BOOLEAN, INTEGER, BIGINT, DATE, TIME, TIMESTAMP -> bits = in.readSigned();
        case DOUBLE -> bits = in.readFixedLong();
        default -> copy(in.readBlob());
      }
    }
  }

  @Override
  public final int size() {
    return 64 + buffer.length;
  }
}
