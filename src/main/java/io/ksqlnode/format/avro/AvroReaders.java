package io.ksqlnode.format.avro;

import io.ksqlnode.format.avro.AvroSkippers.Skipper;
import io.ksqlnode.format.binary.Structs;
import io.ksqlnode.format.binary.ValueReader;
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
import org.apache.avro.Schema;
import org.jspecify.annotations.Nullable;

/** Compiles a writer's schema and the declared types into readers. The types bound their depth. */
final class AvroReaders {
  private final AvroSkippers skippers = new AvroSkippers();

  /** Reads a record's wanted fields into as many columns, from the given one on. */
  ValueReader fields(Schema record, List<Field> wanted, String path) {
    int[] positions = AvroTypes.match(AvroTypes.fieldNames(record), wanted);
    ValueReader[] readers = new ValueReader[positions.length];
    for (int i = 0; i < positions.length; i++) {
      Schema schema = record.getFields().get(i).schema();
      readers[i] = positions[i] < 0 ? skip(schema) : field(schema, wanted.get(positions[i]), path);
    }
    int width = wanted.size();
    return (in, row, first) -> {
      row.setNull(first, first + width);
      for (int i = 0; i < readers.length; i++) {
        readers[i].read(in, row, first + positions[i]);
      }
    };
  }

  ValueReader skip(Schema schema) {
    Skipper skipper = skippers.of(schema);
    return (in, row, column) -> skipper.skip(in);
  }

  ValueReader value(Schema schema, SqlType type, String path) {
    Schema.Type avro = schema.getType();
    if (avro == Schema.Type.NULL) {
      return (in, row, column) -> row.setNull(column);
    }
    if (avro == Schema.Type.UNION) {
      return union(schema, type, path);
    }
    if (avro == Schema.Type.RECORD && type instanceof StructType struct) {
      return struct(fields(schema, struct.fields(), path), struct);
    }
    if (avro == Schema.Type.ARRAY && type instanceof ArrayType array) {
      return array(value(schema.getElementType(), array.element(), path));
    }
    Optional<AvroTypes.Entry> entry = AvroTypes.entry(schema);
    if (entry.isPresent() && type instanceof MapType map) {
      return map(entry.get(), map, path);
    }
    return AvroScalars.reader(schema, type, path);
  }

  private ValueReader field(Schema schema, Field field, String path) {
    return value(schema, field.type(), Structs.path(path, field.name()));
  }

  /**
   * Several branches are a struct with a field for each, unless the column is declared otherwise.
   */
  private ValueReader union(Schema union, SqlType type, String path) {
    List<Schema> branches = union.getTypes();
    List<Field> members = type instanceof StructType struct ? struct.fields() : List.of();
    int[] positions = AvroTypes.match(branches.stream().map(Schema::getName).toList(), members);
    boolean byMember = type instanceof StructType && AvroTypes.branches(union).size() > 1;
    ValueReader[] readers = new ValueReader[branches.size()];
    for (int i = 0; i < readers.length; i++) {
      Schema branch = branches.get(i);
      readers[i] =
          byMember && branch.getType() != Schema.Type.NULL
              ? member(branch, (StructType) type, positions[i], path)
              : value(branch, type, path);
    }
    return (in, row, column) -> readers[AvroWire.index(in, readers.length)].read(in, row, column);
  }

  private ValueReader member(Schema branch, StructType type, int position, String path) {
    ValueReader member =
        position < 0 ? skip(branch) : field(branch, type.fields().get(position), path);
    return struct((in, row, first) -> member.read(in, row, position), type);
  }

  private static ValueReader struct(ValueReader fields, StructType type) {
    Row scratch = new Row(type.fields().size());
    return (in, row, column) -> {
      fields.read(in, scratch, 0);
      row.setObject(column, Structs.pack(scratch));
    };
  }

  private static ValueReader array(ValueReader element) {
    Row scratch = new Row(1);
    return (in, row, column) -> {
      List<@Nullable Object> elements = new ArrayList<>();
      for (int count = AvroWire.nextBlock(in); count > 0; count = AvroWire.nextBlock(in)) {
        for (int i = 0; i < count; i++) {
          element.read(in, scratch, 0);
          elements.add(scratch.get(0));
        }
      }
      row.setObject(column, elements);
    };
  }

  private ValueReader map(AvroTypes.Entry entry, MapType type, String path) {
    ValueReader key = value(entry.key(), type.key(), path);
    ValueReader value = value(entry.value(), type.value(), path);
    Row scratch = new Row(2);
    return (in, row, column) -> {
      Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
      for (int count = AvroWire.nextBlock(in); count > 0; count = AvroWire.nextBlock(in)) {
        for (int i = 0; i < count; i++) {
          key.read(in, scratch, 0);
          value.read(in, scratch, 1);
          entries.put(scratch.get(0), scratch.get(1));
        }
      }
      row.setObject(column, entries);
    };
  }
}
