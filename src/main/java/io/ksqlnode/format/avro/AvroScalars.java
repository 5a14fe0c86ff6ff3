package io.ksqlnode.format.avro;

import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.binary.BinaryInput;
import io.ksqlnode.format.binary.Conversions;
import io.ksqlnode.format.binary.LittleEndian;
import io.ksqlnode.format.binary.ValueReader;
import io.ksqlnode.format.binary.ValueWriter;
import io.ksqlnode.format.registry.SchemaException;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.Slice;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.DecimalType;
import io.ksqlnode.type.Text;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.apache.avro.Schema;

/** Readers and writers of the Avro values that hold no others. */
final class AvroScalars {
  private AvroScalars() {}

  static ValueReader reader(Schema schema, SqlType type, String path) {
    long unit = AvroTypes.unitsPerMilli(schema, type);
    if (unit > 1 && schema.getType() == Schema.Type.LONG) {
      ValueReader millis = (in, row, c) -> row.setLong(c, Math.floorDiv(in.readSigned(), unit));
      return Conversions.convert(millis, SqlType.BIGINT, type, path);
    }
    return switch (schema.getType()) {
      case BYTES -> bytes(schema, BinaryInput::readSigned, type, path);
      case FIXED -> bytes(schema, in -> schema.getFixedSize(), type, path);
      case RECORD, ARRAY, MAP ->
          ValueReader.failing(Conversions.mismatch(path, type, schema.getType().getName()));
      default -> Conversions.convert(primitive(schema), AvroTypes.scalar(schema), type, path);
    };
  }

  /** Reads bytes, or the decimal that they spell, given the way to learn their length. */
  static ValueReader bytes(
      Schema schema, ToLongFunction<BinaryInput> length, SqlType type, String path) {
    if (AvroTypes.scalar(schema) instanceof DecimalType decimal && !type.equals(SqlType.BYTES)) {
      ValueReader reader =
          (in, row, column) -> {
            Blob unscaled = in.readBlob(length.applyAsLong(in));
            row.setObject(column, Conversions.decimal(unscaled, decimal.scale(), path));
          };
      return Conversions.convert(reader, decimal, type, path);
    }
    ValueReader reader = (in, row, c) -> row.setObject(c, in.readBlob(length.applyAsLong(in)));
    return Conversions.convert(reader, SqlType.BYTES, type, path);
  }

  /** Writes a value that is not NULL, and has the very type that the schema has in SQL. */
  static ValueWriter writer(Schema schema, SqlType type, String path) {
    if (!type.equals(AvroTypes.scalar(schema))) {
      throw new SchemaException(Conversions.mismatch(path, type, schema.getType().getName()));
    }
    return switch (schema.getType()) {
      case BOOLEAN -> (row, column, out) -> out.writeByte(row.getBoolean(column) ? 1 : 0);
      case INT, LONG -> (row, column, out) -> out.writeSigned(row.getLong(column));
      case FLOAT -> (row, column, out) -> LittleEndian.writeFloat(row.getDouble(column), path, out);
      case DOUBLE -> (row, column, out) -> LittleEndian.writeDouble(row.getDouble(column), out);
      case ENUM -> symbol(schema, path);
      case FIXED -> fixed(schema.getFixedSize(), type instanceof DecimalType, path);
      default ->
          (row, column, out) -> {
            Slice bytes = bytesOf(row, column);
            out.writeSigned(bytes.length());
            out.write(bytes);
          };
    };
  }

  /** A string's or a blob's bytes, or a decimal's unscaled value. */
  static Slice bytesOf(Row row, int column) {
    Object value = row.getObject(column);
    return value instanceof Slice slice
        ? slice
        : Blob.of(((BigDecimal) value).unscaledValue().toByteArray());
  }

  private static ValueWriter symbol(Schema schema, String path) {
    Map<Object, Integer> indexes = new HashMap<>();
    schema.getEnumSymbols().forEach(symbol -> indexes.put(Text.of(symbol), indexes.size()));
    return (row, column, out) -> {
      Integer index = indexes.get(row.getObject(column));
      if (index == null) {
        throw new FormatException(path + " is not a symbol of the enum " + schema.getName());
      }
      out.writeSigned(index);
    };
  }

  private static ValueWriter fixed(int size, boolean decimal, String path) {
    return (row, column, out) -> {
      Slice bytes = bytesOf(row, column);
      if (decimal ? bytes.length() > size : bytes.length() != size) {
        throw new FormatException(path + " must have " + size + " bytes");
      }
      for (int i = bytes.length(); i < size; i++) {
        out.writeByte(bytes.array()[0] >> Byte.SIZE); // Extends the sign.
      }
      out.write(bytes);
    };
  }

  private static ValueReader primitive(Schema schema) {
    return switch (schema.getType()) {
      case BOOLEAN -> (in, row, column) -> row.setBoolean(column, AvroWire.readBoolean(in));
      case INT -> (in, row, column) -> row.setInt(column, AvroWire.readInt(in));
      case LONG -> (in, row, column) -> row.setLong(column, in.readSigned());
      case FLOAT -> (in, row, c) -> row.setDouble(c, Float.intBitsToFloat(in.readFixedInt()));
      case DOUBLE -> (in, row, c) -> row.setDouble(c, Double.longBitsToDouble(in.readFixedLong()));
      case STRING -> (in, row, column) -> row.setObject(column, in.readText(in.readSigned()));
      default -> {
        Text[] symbols = schema.getEnumSymbols().stream().map(Text::of).toArray(Text[]::new);
        yield (in, row, c) -> row.setObject(c, symbols[AvroWire.index(in, symbols.length)]);
      }
    };
  }
}
