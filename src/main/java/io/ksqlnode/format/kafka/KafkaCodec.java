package io.ksqlnode.format.kafka;

import io.ksqlnode.format.Appearance;
import io.ksqlnode.format.Codec;
import io.ksqlnode.format.RowReader;
import io.ksqlnode.format.RowWriter;
import io.ksqlnode.format.Utf8;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.Slice;
import io.ksqlnode.type.SqlType.Kind;
import io.ksqlnode.type.Text;
import java.nio.ByteBuffer;
import java.util.List;

/** Numbers are big-endian, and strings are UTF-8. */
record KafkaCodec(Kind kind, boolean anyBytes) implements Codec {
  @Override
  public RowReader reader(List<Field> wanted, int first) {
    if (wanted.isEmpty()) {
      return (bytes, length, headers, row) -> true;
    }
    return (bytes, length, headers, row) -> {
      read(bytes, length, row, first);
      return true;
    };
  }

  @Override
  public RowWriter writer(int first) {
    return row -> row.isNull(first) ? null : write(row, first);
  }

  private void read(byte[] bytes, int length, Row row, int column) {
    switch (kind) {
      case STRING -> row.setObject(column, text(bytes, length));
      case BYTES -> row.setObject(column, new Blob(bytes, 0, length));
      case INTEGER -> row.setInt(column, number(bytes, length, Integer.BYTES).getInt());
      case DOUBLE -> row.setDouble(column, number(bytes, length, Double.BYTES).getDouble());
      default -> row.setLong(column, number(bytes, length, Long.BYTES).getLong());
    }
  }

  private byte[] write(Row row, int column) {
    return switch (kind) {
      case STRING, BYTES -> ((Slice) row.getObject(column)).bytes();
      case INTEGER -> ByteBuffer.allocate(Integer.BYTES).putInt(row.getInt(column)).array();
      // Every NaN has the same bytes, so that it is one key.
      case DOUBLE -> bytesOf(Double.doubleToLongBits(row.getDouble(column)));
      default -> bytesOf(row.getLong(column));
    };
  }

  private static byte[] bytesOf(long value) {
    return ByteBuffer.allocate(Long.BYTES).putLong(value).array();
  }

  private Text text(byte[] bytes, int length) {
    if (!anyBytes && !Utf8.isValid(bytes, 0, length)) {
      throw Appearance.explain("the bytes are not UTF-8", "KAFKA STRING", bytes, length);
    }
    return new Text(bytes, 0, length);
  }

  private ByteBuffer number(byte[] bytes, int length, int size) {
    if (length != size) {
      String problem = "expected " + size + " bytes and found " + length;
      throw Appearance.explain(problem, "KAFKA " + kind, bytes, length);
    }
    return ByteBuffer.wrap(bytes);
  }
}
