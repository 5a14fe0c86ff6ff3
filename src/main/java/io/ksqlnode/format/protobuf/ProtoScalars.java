package io.ksqlnode.format.protobuf;

import com.google.protobuf.Descriptors.EnumDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.binary.Conversions;
import io.ksqlnode.format.binary.LittleEndian;
import io.ksqlnode.format.binary.ValueReader;
import io.ksqlnode.format.binary.ValueWriter;
import io.ksqlnode.type.Slice;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.Text;
import java.util.HashMap;
import java.util.Map;

/** Readers and writers of one value that is no message, in the type that it has in SQL. */
final class ProtoScalars {
  static final long UINT32 = 0xFFFF_FFFFL;

  private ProtoScalars() {}

  static ValueReader reader(FieldDescriptor field, String path) {
    return switch (field.getType()) {
      case BOOL -> (in, row, column) -> row.setBoolean(column, in.readUnsigned() != 0);
      case INT32 -> (in, row, column) -> row.setInt(column, toInt(in.readUnsigned(), path));
      case SINT32 -> (in, row, column) -> row.setInt(column, toInt(in.readSigned(), path));
      case SFIXED32 -> (in, row, column) -> row.setInt(column, in.readFixedInt());
      case FIXED32 -> (in, row, column) -> row.setLong(column, in.readFixedInt() & UINT32);
      case UINT32 -> (in, row, column) -> row.setLong(column, in.readUnsigned() & UINT32);
      case INT64 -> (in, row, column) -> row.setLong(column, in.readUnsigned());
      case SINT64 -> (in, row, column) -> row.setLong(column, in.readSigned());
      case SFIXED64 -> (in, row, column) -> row.setLong(column, in.readFixedLong());
      case UINT64 -> (in, row, column) -> row.setLong(column, toLong(in.readUnsigned(), path));
      case FIXED64 -> (in, row, column) -> row.setLong(column, toLong(in.readFixedLong(), path));
      case FLOAT -> (in, row, c) -> row.setDouble(c, Float.intBitsToFloat(in.readFixedInt()));
      case DOUBLE -> (in, row, c) -> row.setDouble(c, Double.longBitsToDouble(in.readFixedLong()));
      case STRING -> (in, row, column) -> row.setObject(column, in.readText(in.readUnsigned()));
      case BYTES -> (in, row, column) -> row.setObject(column, in.readBlob(in.readUnsigned()));
      case ENUM -> symbolReader(field.getEnumType());
      case MESSAGE, GROUP -> throw new IllegalArgumentException(path + " is no scalar");
    };
  }

  static ValueWriter writer(FieldDescriptor field, String path) {
    return switch (field.getType()) {
      case BOOL -> (row, column, out) -> out.writeByte(row.getBoolean(column) ? 1 : 0);
      case INT32, INT64 -> (row, column, out) -> out.writeUnsigned(row.getLong(column));
      case SINT32, SINT64 -> (row, column, out) -> out.writeSigned(row.getLong(column));
      case SFIXED32 -> (row, column, out) -> LittleEndian.writeInt(row.getInt(column), out);
      case SFIXED64 -> (row, column, out) -> LittleEndian.writeLong(row.getLong(column), out);
      case UINT32 -> (row, c, out) -> out.writeUnsigned(unsigned(row.getLong(c), UINT32, path));
      case UINT64 ->
          (row, c, out) -> out.writeUnsigned(unsigned(row.getLong(c), Long.MAX_VALUE, path));
      case FIXED32 ->
          (row, c, out) -> LittleEndian.writeInt((int) unsigned(row.getLong(c), UINT32, path), out);
      case FIXED64 ->
          (row, c, out) ->
              LittleEndian.writeLong(unsigned(row.getLong(c), Long.MAX_VALUE, path), out);
      case FLOAT -> (row, column, out) -> LittleEndian.writeFloat(row.getDouble(column), path, out);
      case DOUBLE -> (row, column, out) -> LittleEndian.writeDouble(row.getDouble(column), out);
      case STRING, BYTES -> (row, column, out) -> out.writeSized((Slice) row.getObject(column));
      case ENUM -> symbolWriter(field.getEnumType(), path);
      case MESSAGE, GROUP -> throw new IllegalArgumentException(path + " is no scalar");
    };
  }

  /** A number that the enum lacks gets the name that the Protobuf library gives it. */
  private static ValueReader symbolReader(EnumDescriptor type) {
    Map<Integer, Text> symbols = new HashMap<>();
    type.getValues()
        .forEach(each -> symbols.putIfAbsent(each.getNumber(), Text.of(each.getName())));
    String unknown = "UNKNOWN_ENUM_VALUE_" + type.getName() + "_";
    return (in, row, column) -> {
      int number = (int) in.readUnsigned();
      Text symbol = symbols.get(number);
      row.setObject(column, symbol == null ? Text.of(unknown + number) : symbol);
    };
  }

  private static ValueWriter symbolWriter(EnumDescriptor type, String path) {
    Map<Object, Integer> numbers = new HashMap<>();
    type.getValues().forEach(each -> numbers.put(Text.of(each.getName()), each.getNumber()));
    return (row, column, out) -> {
      Integer number = numbers.get(row.getObject(column));
      if (number == null) {
        throw new FormatException(path + " is not a value of the enum " + type.getName());
      }
      out.writeUnsigned(number);
    };
  }

  /** The Protobuf library would cut off the high bits of a number that was written as wider. */
  private static int toInt(long value, String path) {
    if (value != (int) value) {
      throw Conversions.doesNotFit(path, SqlType.INTEGER);
    }
    return (int) value;
  }

  private static long toLong(long unsigned, String path) {
    if (unsigned < 0) {
      throw Conversions.doesNotFit(path, SqlType.BIGINT);
    }
    return unsigned;
  }

  static long unsigned(long value, long most, String path) {
    if (value < 0 || value > most) {
      throw Conversions.doesNotFit(path, "its unsigned field");
    }
    return value;
  }
}
