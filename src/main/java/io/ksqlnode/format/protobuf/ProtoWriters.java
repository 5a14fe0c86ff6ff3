package io.ksqlnode.format.protobuf;

import static io.ksqlnode.format.protobuf.ProtoWire.sized;
import static io.ksqlnode.format.protobuf.ProtoWire.tag;
import static io.ksqlnode.format.protobuf.ProtoWire.tagged;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.OneofDescriptor;
import com.google.protobuf.WireFormat;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.binary.Conversions;
import io.ksqlnode.format.binary.Structs;
import io.ksqlnode.format.binary.ValueWriter;
import io.ksqlnode.format.registry.SchemaException;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Compiles SQL types and a message into writers. They give the very bytes that the Protobuf library
 * does, so that a key falls in the same partition whoever writes it.
 */
final class ProtoWriters {
  private ProtoWriters() {}

  /** Writes a message's fields from as many columns, from the given one on. */
  static ValueWriter fields(Descriptor message, List<Field> fields, String path) {
    int[] positions = Structs.match(ProtoTypes.names(message.getFields()), fields);
    int[] structs = ProtoTypes.matchOneofs(message, fields);
    List<FieldDescriptor> ordered =
        message.getFields().stream()
            .sorted(Comparator.comparingInt(FieldDescriptor::getNumber))
            .toList();
    ValueWriter[] writers = new ValueWriter[ordered.size()];
    int[] columns = new int[writers.length];
    for (int i = 0; i < writers.length; i++) {
      FieldDescriptor field = ordered.get(i);
      OneofDescriptor oneof = field.getRealContainingOneof();
      String fieldPath = Structs.path(path, field.getName());
      columns[i] = oneof == null ? positions[field.getIndex()] : structs[oneof.getIndex()];
      if (columns[i] < 0) {
        writers[i] = absent(field, fieldPath);
      } else {
        SqlType type = fields.get(columns[i]).type();
        writers[i] =
            oneof == null ? field(field, type, fieldPath) : member(field, oneof, type, fieldPath);
      }
    }
    return (row, first, out) -> {
      for (int i = 0; i < writers.length; i++) {
        writers[i].write(row, first + columns[i], out);
      }
    };
  }

  private static ValueWriter absent(FieldDescriptor field, String path) {
    if (field.isRequired()) {
      throw new SchemaException("its field " + path + " is required, and there is no such column");
    }
    return (row, column, out) -> {};
  }

  /** Writes one member from the struct that stands for its oneof. */
  private static ValueWriter member(
      FieldDescriptor field, OneofDescriptor oneof, SqlType type, String path) {
    if (!(type instanceof StructType struct)) {
      throw new SchemaException(Conversions.mismatch(path, type, "a oneof"));
    }
    int position = Structs.match(List.of(field.getName()), struct.fields())[0];
    if (position < 0) {
      return absent(field, path);
    }
    ValueWriter member = field(field, struct.fields().get(position).type(), path);
    ValueWriter members =
        Structs.writer((row, first, out) -> member.write(row, position, out), struct);
    return (row, column, out) -> {
      if (row.isNull(column)) {
        return;
      }
      if (((List<?>) row.getObject(column)).stream().filter(Objects::nonNull).count() > 1) {
        throw new FormatException(
            "more than one member of the oneof " + oneof.getName() + " is set");
      }
      members.write(row, column, out);
    };
  }

  /** Writes a column that may be NULL, with its tags. */
  private static ValueWriter field(FieldDescriptor field, SqlType type, String path) {
    ValueWriter present =
        field.isRepeated() ? repeated(field, type, path) : singular(field, type, path);
    boolean required = field.isRequired();
    return (row, column, out) -> {
      if (!row.isNull(column)) {
        present.write(row, column, out);
      } else if (required) {
        throw new FormatException(path + " is NULL, and its field is required");
      }
    };
  }

  private static ValueWriter singular(FieldDescriptor field, SqlType type, String path) {
    ValueWriter value = value(field, type, path);
    if (field.hasPresence() || field.getContainingType().getOptions().getMapEntry()) {
      return tagged(field, value);
    }
    long tag = tag(field);
    return (row, column, out) -> {
      int start = out.size();
      out.writeUnsigned(tag);
      int at = out.size();
      value.write(row, column, out);
      // Every type's default is spelt with zero bytes, and a default is left out.
      while (at < out.size() && out.array()[at] == 0) {
        at++;
      }
      if (at == out.size()) {
        out.size(start);
      }
    };
  }

  private static ValueWriter repeated(FieldDescriptor field, SqlType type, String path) {
    if (type instanceof MapType map && ProtoTypes.holdsEntries(field)) {
      return entries(
          tagged(field, sized(fields(field.getMessageType(), Structs.entry(map), path))));
    }
    if (!(type instanceof ArrayType array)) {
      throw new SchemaException(Conversions.mismatch(path, type, "a repeated field"));
    }
    ValueWriter element = value(field, array.element(), path);
    if (!field.isPacked()) {
      return elements(tagged(field, element), path);
    }
    ValueWriter packed = sized(elements(element, path));
    long tag = tag(field, WireFormat.WIRETYPE_LENGTH_DELIMITED);
    return (row, column, out) -> {
      if (!((List<?>) row.getObject(column)).isEmpty()) {
        out.writeUnsigned(tag);
        packed.write(row, column, out);
      }
    };
  }

  /** Writes one value that is not NULL, without its tag. */
  private static ValueWriter value(FieldDescriptor field, SqlType type, String path) {
    if (!ProtoTypes.isMessage(field) && type.equals(ProtoTypes.scalar(field))) {
      return ProtoScalars.writer(field, path);
    }
    if (ProtoTypes.isMessage(field) && type instanceof StructType struct) {
      return sized(Structs.writer(fields(field.getMessageType(), struct.fields(), path), struct));
    }
    if (ProtoTypes.wrapped(field).isPresent()) {
      return sized(fields(field.getMessageType(), List.of(new Field("value", type)), path));
    }
    Optional<WellKnown> known = WellKnown.of(field).filter(each -> each.type(field).equals(type));
    if (known.isEmpty()) {
      throw new SchemaException(Conversions.mismatch(path, type, "another type"));
    }
    ValueWriter message = sized(fields(field.getMessageType(), known.get().parts(), path));
    Row parts = new Row(known.get().parts().size());
    return (row, column, out) -> {
      known.get().split(row, column, parts);
      message.write(parts, 0, out);
    };
  }

  private static ValueWriter elements(ValueWriter element, String path) {
    Row scratch = new Row(1);
    return (row, column, out) -> {
      for (Object each : (List<?>) row.getObject(column)) {
        if (each == null) {
          throw new FormatException(path + " has a NULL element, which Protobuf cannot hold");
        }
        scratch.set(0, each);
        element.write(scratch, 0, out);
      }
    };
  }

  private static ValueWriter entries(ValueWriter entry) {
    Row scratch = new Row(2);
    return (row, column, out) -> {
      for (Map.Entry<?, ?> each : ((Map<?, ?>) row.getObject(column)).entrySet()) {
        scratch.set(0, each.getKey());
        scratch.set(1, each.getValue());
        entry.write(scratch, 0, out);
      }
    };
  }
}
