package io.ksqlnode.format.avro;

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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.avro.Schema;

/** Compiles SQL types and the schema that must hold them into writers. */
final class AvroWriters {
  private AvroWriters() {}

  /** Writes a record from as many columns, from the given one on. Other fields get defaults. */
  static ValueWriter fields(Schema record, List<Field> fields, String path) {
    int[] positions = AvroTypes.match(AvroTypes.fieldNames(record), fields);
    ValueWriter[] writers = new ValueWriter[positions.length];
    for (int i = 0; i < positions.length; i++) {
      Schema.Field field = record.getFields().get(i);
      String fieldPath = Structs.path(path, field.name());
      writers[i] =
          positions[i] < 0
              ? absent(field, fieldPath)
              : nullable(
                  field.schema(),
                  fields.get(positions[i]).type(),
                  whenNull(field, fieldPath),
                  fieldPath);
    }
    return (row, first, out) -> {
      for (int i = 0; i < writers.length; i++) {
        writers[i].write(row, first + positions[i], out);
      }
    };
  }

  /** Writes a value that may be NULL, and has no default. */
  static ValueWriter value(Schema schema, SqlType type, String path) {
    return nullable(schema, type, whenNull(schema, path), path);
  }

  private static ValueWriter nullable(
      Schema schema, SqlType type, ValueWriter whenNull, String path) {
    List<Schema> branches = AvroTypes.branches(schema);
    if (branches.isEmpty()) {
      throw new SchemaException(Conversions.mismatch(path, type, "null"));
    }
    boolean several = branches.size() > 1;
    ValueWriter present =
        several ? members(schema, type, whenNull, path) : present(branches.get(0), type, path);
    int index = schema.isUnion() && !several ? schema.getTypes().indexOf(branches.get(0)) : -1;
    return (row, column, out) -> {
      if (row.isNull(column)) {
        whenNull.write(row, column, out);
        return;
      }
      if (index >= 0) {
        out.writeSigned(index);
      }
      present.write(row, column, out);
    };
  }

  private static ValueWriter absent(Schema.Field field, String path) {
    if (field.hasDefaultValue()) {
      return constant(AvroDatums.defaultBytes(field));
    }
    if (!field.schema().isNullable()) {
      throw new SchemaException(
          "its field " + path + " has no default, and there is no such column");
    }
    return whenNull(field.schema(), path);
  }

  private static ValueWriter whenNull(Schema.Field field, String path) {
    return !field.schema().isNullable() && field.hasDefaultValue()
        ? constant(AvroDatums.defaultBytes(field))
        : whenNull(field.schema(), path);
  }

  private static ValueWriter whenNull(Schema schema, String path) {
    Integer index = schema.isUnion() ? schema.getIndexNamed("null") : null;
    if (index != null) {
      return (row, column, out) -> out.writeSigned(index);
    }
    return (row, column, out) -> {
      if (schema.getType() != Schema.Type.NULL) {
        throw new FormatException(path + " is NULL, which its schema does not allow");
      }
    };
  }

  private static ValueWriter constant(byte[] bytes) {
    return (row, column, out) -> out.write(bytes);
  }

  /** A union of several branches is a struct in which only one field is not NULL. */
  private static ValueWriter members(
      Schema union, SqlType type, ValueWriter whenNull, String path) {
    if (!(type instanceof StructType struct)) {
      throw new SchemaException(Conversions.mismatch(path, type, "a union"));
    }
    List<Schema> branches = union.getTypes();
    int[] positions =
        AvroTypes.match(branches.stream().map(Schema::getName).toList(), struct.fields());
    int[] indexes = IntStream.range(0, positions.length).filter(i -> positions[i] >= 0).toArray();
    ValueWriter[] writers = new ValueWriter[positions.length];
    for (int index : indexes) {
      writers[index] =
          present(branches.get(index), struct.fields().get(positions[index]).type(), path);
    }
    ValueWriter choice =
        (members, first, out) -> {
          int written = 0;
          for (int index : indexes) {
            if (!members.isNull(positions[index])) {
              out.writeSigned(index);
              writers[index].write(members, positions[index], out);
              written++;
            }
          }
          if (written > 1) {
            throw new FormatException(path + " sets more than one branch of its union");
          } else if (written == 0) {
            whenNull.write(members, first, out);
          }
        };
    return Structs.writer(choice, struct);
  }

  private static ValueWriter present(Schema schema, SqlType type, String path) {
    Schema.Type avro = schema.getType();
    if (avro == Schema.Type.RECORD && type instanceof StructType struct) {
      return Structs.writer(fields(schema, struct.fields(), path), struct);
    }
    if (avro == Schema.Type.ARRAY && type instanceof ArrayType array) {
      return array(value(schema.getElementType(), array.element(), path));
    }
    Optional<AvroTypes.Entry> entry = AvroTypes.entry(schema);
    if (entry.isPresent() && type instanceof MapType map) {
      return map(entry.get(), map, path);
    }
    return AvroScalars.writer(schema, type, path);
  }

  private static ValueWriter array(ValueWriter element) {
    Row scratch = new Row(1);
    return (row, column, out) -> {
      List<?> elements = (List<?>) row.getObject(column);
      AvroWire.openBlock(elements.size(), out);
      for (Object each : elements) {
        scratch.set(0, each);
        element.write(scratch, 0, out);
      }
      out.writeSigned(0);
    };
  }

  private static ValueWriter map(AvroTypes.Entry entry, MapType type, String path) {
    ValueWriter key = value(entry.key(), type.key(), "a key of " + path);
    ValueWriter value = value(entry.value(), type.value(), path);
    Row scratch = new Row(2);
    return (row, column, out) -> {
      Map<?, ?> entries = (Map<?, ?>) row.getObject(column);
      AvroWire.openBlock(entries.size(), out);
      for (Map.Entry<?, ?> each : entries.entrySet()) {
        scratch.set(0, each.getKey());
        scratch.set(1, each.getValue());
        key.write(scratch, 0, out);
        value.write(scratch, 1, out);
      }
      out.writeSigned(0);
    };
  }
}
