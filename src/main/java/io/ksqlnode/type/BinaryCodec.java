package io.ksqlnode.type;

import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.DecimalType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Values and rows as state stores and repartition topics hold them. This is a stored format: see
 * {@code docs/state.md}. No encoding is the start of another of the same types.
 */
public final class BinaryCodec {
  private final SqlType[] types;
  private final SqlType.Kind[] kinds;

  /** A codec for a run of columns with these types. */
  public BinaryCodec(List<SqlType> types) {
    this.types = types.toArray(SqlType[]::new);
    this.kinds = types.stream().map(SqlType::kind).toArray(SqlType.Kind[]::new);
  }

  /** Writes the columns from {@code first} on: a bit for each that is NULL, then the others. */
  public void write(Row row, int first, ByteSink out) {
    int mask = out.size();
    for (int i = 0; i < kinds.length; i += Byte.SIZE) {
      out.writeByte(0);
    }
    for (int i = 0; i < kinds.length; i++) {
      int column = first + i;
      if (row.isNull(column)) {
        out.array()[mask + i / Byte.SIZE] |= (byte) (1 << i % Byte.SIZE);
        continue;
      }
      switch (kinds[i]) {
        case BOOLEAN -> out.writeByte(row.getBoolean(column) ? 1 : 0);
        case INTEGER, BIGINT, DATE, TIME, TIMESTAMP -> out.writeSigned(row.getLong(column));
        case DOUBLE -> out.writeDouble(row.getDouble(column));
        case STRING, BYTES -> out.writeSized((Slice) row.getObject(column));
        default -> writePresent(types[i], row.getObject(column), out);
      }
    }
  }

  /** Fills the columns from {@code first} on. */
  public void read(ByteSource in, Row row, int first) {
    int mask = in.skip((kinds.length + Byte.SIZE - 1) / Byte.SIZE);
    for (int i = 0; i < kinds.length; i++) {
      int column = first + i;
      if ((in.byteAt(mask + i / Byte.SIZE) & 1 << i % Byte.SIZE) != 0) {
        row.setNull(column);
        continue;
      }
      switch (kinds[i]) {
        case BOOLEAN -> row.setBoolean(column, in.readByte() != 0);
        case INTEGER, DATE, TIME -> row.setInt(column, (int) in.readSigned());
        case BIGINT, TIMESTAMP -> row.setLong(column, in.readSigned());
        case DOUBLE -> row.setDouble(column, in.readDouble());
        case STRING -> row.setObject(column, in.readText());
        default -> row.setObject(column, readPresent(types[i], in));
      }
    }
  }

  /** Writes one boxed value: a byte that says whether it is there, then the value. */
  public static void writeValue(SqlType type, @Nullable Object value, ByteSink out) {
    out.writeByte(value == null ? 0 : 1);
    if (value != null) {
      writePresent(type, value, out);
    }
  }

  public static @Nullable Object readValue(SqlType type, ByteSource in) {
    return in.readByte() == 0 ? null : readPresent(type, in);
  }

  private static void writePresent(SqlType type, Object value, ByteSink out) {
    switch (type.kind()) {
      case BOOLEAN -> out.writeByte((Boolean) value ? 1 : 0);
      case INTEGER, BIGINT, DATE, TIME, TIMESTAMP -> out.writeSigned(((Number) value).longValue());
      case DOUBLE -> out.writeDouble((Double) value);
      case STRING, BYTES -> out.writeSized((Slice) value);
      case DECIMAL -> out.writeDecimal(((BigDecimal) value).setScale(((DecimalType) type).scale()));
      case ARRAY -> {
        List<?> elements = (List<?>) value;
        out.writeUnsigned(elements.size());
        elements.forEach(element -> writeValue(((ArrayType) type).element(), element, out));
      }
      case MAP -> {
        Map<?, ?> entries = (Map<?, ?>) value;
        out.writeUnsigned(entries.size());
        for (Map.Entry<?, ?> entry : entries.entrySet()) {
          writeValue(((MapType) type).key(), entry.getKey(), out);
          writeValue(((MapType) type).value(), entry.getValue(), out);
        }
      }
      case STRUCT -> {
        List<Field> fields = ((StructType) type).fields();
        for (int i = 0; i < fields.size(); i++) {
          writeValue(fields.get(i).type(), ((List<?>) value).get(i), out);
        }
      }
      case NULL -> throw new IllegalArgumentException("a value has no type");
    }
  }

  private static Object readPresent(SqlType type, ByteSource in) {
    return switch (type.kind()) {
      case BOOLEAN -> in.readByte() != 0;
      case INTEGER, DATE, TIME -> (int) in.readSigned();
      case BIGINT, TIMESTAMP -> in.readSigned();
      case DOUBLE -> in.readDouble();
      case STRING -> in.readText();
      case BYTES -> in.readBlob();
      case DECIMAL -> in.readDecimal(((DecimalType) type).scale());
      case ARRAY -> {
        List<@Nullable Object> elements = new ArrayList<>();
        for (int left = in.readSize(); left > 0; left--) {
          elements.add(readValue(((ArrayType) type).element(), in));
        }
        yield elements;
      }
      case MAP -> {
        MapType map = (MapType) type;
        Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
        for (int left = in.readSize(); left > 0; left--) {
          entries.put(readValue(map.key(), in), readValue(map.value(), in));
        }
        yield entries;
      }
      case STRUCT -> {
        List<@Nullable Object> values = new ArrayList<>();
        ((StructType) type).fields().forEach(field -> values.add(readValue(field.type(), in)));
        yield values;
      }
      case NULL -> throw new IllegalArgumentException("a value has no type");
    };
  }
}
