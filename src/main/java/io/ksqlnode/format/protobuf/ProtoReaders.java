package io.ksqlnode.format.protobuf;

import com.google.protobuf.Descriptors.FieldDescriptor;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.binary.BinaryInput;
import io.ksqlnode.format.binary.Conversions;
import io.ksqlnode.format.binary.Structs;
import io.ksqlnode.format.binary.ValueReader;
import io.ksqlnode.format.registry.SchemaException;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compiles a field and its declared type into a reader of what follows one of its tags. */
final class ProtoReaders {
  private ProtoReaders() {}

  /** A repeated field's values come one by one, so its column starts with a list that can grow. */
  private static final class Elements extends ArrayList<@Nullable Object> {
    private static final long serialVersionUID = 1;
  }

  private static final class Entries extends LinkedHashMap<@Nullable Object, @Nullable Object> {
    private static final long serialVersionUID = 1;
  }

  static ValueReader field(FieldDescriptor field, SqlType type, String path) {
    if (!field.isRepeated()) {
      return single(field, type, path);
    }
    if (type instanceof MapType map && ProtoTypes.holdsEntries(field)) {
      return entry(new MessageReader(field.getMessageType(), Structs.entry(map), path));
    }
    if (type instanceof ArrayType array) {
      return element(single(field, array.element(), path));
    }
    throw new SchemaException(Conversions.mismatch(path, type, "a repeated field"));
  }

  /** Sets what a column holds if its field never comes. A scalar's is what zero bytes spell. */
  static void setAbsent(
      FieldDescriptor field, ValueReader reader, SqlType type, Row row, int column) {
    if (field.isRepeated()) {
      row.setObject(column, type instanceof MapType ? Map.of() : List.of());
    } else if (!field.hasPresence() || isScalarOfMap(field)) {
      try {
        reader.read(BinaryInput.of(new byte[Long.BYTES]), row, column);
      } catch (FormatException e) {
        throw new SchemaException(String.valueOf(e.getMessage()));
      }
    }
  }

  private static boolean isScalarOfMap(FieldDescriptor field) {
    return field.getContainingType().getOptions().getMapEntry() && !ProtoTypes.isMessage(field);
  }

  private static ValueReader single(FieldDescriptor field, SqlType type, String path) {
    if (!ProtoTypes.isMessage(field)) {
      return Conversions.convert(
          ProtoScalars.reader(field, path), ProtoTypes.scalar(field), type, path);
    }
    if (type instanceof StructType struct) {
      return struct(new MessageReader(field.getMessageType(), struct.fields(), path), struct);
    }
    if (ProtoTypes.wrapped(field).isPresent()) {
      var wrapper =
          new MessageReader(field.getMessageType(), List.of(new Field("value", type)), path);
      return (in, row, column) -> readNested(wrapper, in, row, column);
    }
    Optional<WellKnown> known = WellKnown.of(field);
    if (known.isEmpty()) {
      return ValueReader.failing(Conversions.mismatch(path, type, "a message"));
    }
    return Conversions.convert(
        wellKnown(field, known.get(), path), known.get().type(field), type, path);
  }

  private static ValueReader wellKnown(FieldDescriptor field, WellKnown known, String path) {
    MessageReader message = new MessageReader(field.getMessageType(), known.parts(), path);
    Row parts = new Row(known.parts().size());
    return (in, row, column) -> {
      readNested(message, in, parts, 0);
      known.join(parts, row, column, path);
    };
  }

  private static ValueReader struct(MessageReader message, StructType type) {
    Row scratch = new Row(type.fields().size());
    return (in, row, column) -> {
      if (row.isNull(column)) {
        message.reset(scratch, 0);
      } else {
        Structs.unpack(row.getObject(column), scratch);
      }
      int outerEnd = in.narrow(in.readUnsigned());
      message.merge(in, scratch, 0);
      in.widen(outerEnd);
      row.setObject(column, Structs.pack(scratch));
    };
  }

  private static ValueReader element(ValueReader reader) {
    Row scratch = new Row(1);
    return (in, row, column) -> {
      scratch.setNull(0);
      reader.read(in, scratch, 0);
      Elements elements = row.getObject(column) instanceof Elements begun ? begun : new Elements();
      elements.add(scratch.get(0));
      row.setObject(column, elements);
    };
  }

  private static ValueReader entry(MessageReader message) {
    Row scratch = new Row(2);
    return (in, row, column) -> {
      readNested(message, in, scratch, 0);
      Entries entries = row.getObject(column) instanceof Entries begun ? begun : new Entries();
      entries.put(scratch.get(0), scratch.get(1));
      row.setObject(column, entries);
    };
  }

  private static void readNested(MessageReader message, BinaryInput in, Row row, int first) {
    int outerEnd = in.narrow(in.readUnsigned());
    message.read(in, row, first);
    in.widen(outerEnd);
  }
}
