package io.ksqlnode.format.jsonschema;

import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.binary.Conversions;
import io.ksqlnode.format.binary.Structs;
import io.ksqlnode.format.binary.ValueWriter;
import io.ksqlnode.format.jsonschema.JsonShape.Property;
import io.ksqlnode.format.registry.SchemaException;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Compiles SQL types and a JSON Schema into writers that keep to its types and required members.
 */
final class JsonSchemaWriters {
  private static final ValueWriter NOTHING = (row, column, out) -> {};

  private JsonSchemaWriters() {}

  /** Writes an object from as many columns, from the given one on. */
  static ValueWriter fields(JsonShape object, List<Field> fields, String path) {
    if (object.node().equals(JsonDescription.object(fields))
        && EntryArrays.asWritten(fields, object).equals(fields)) {
      // The schema allows whatever the JSON format writes, which is faster: see FormatBenchmark.
      return JsonParts.asJson(fields, true);
    }
    List<Map.Entry<String, Property>> properties = List.copyOf(object.properties().entrySet());
    int[] positions = Structs.match(properties.stream().map(Map.Entry::getKey).toList(), fields);
    ValueWriter[] writers = new ValueWriter[positions.length];
    for (int i = 0; i < writers.length; i++) {
      String name = properties.get(i).getKey();
      Property property = properties.get(i).getValue();
      writers[i] =
          positions[i] < 0
              ? absent(name, property, Structs.path(path, name))
              : member(name, property, fields.get(positions[i]).type(), Structs.path(path, name));
    }
    return (row, first, out) -> {
      int start = out.size();
      for (int i = 0; i < writers.length; i++) {
        writers[i].write(row, first + positions[i], out);
      }
      JsonParts.enclose(start, '{', '}', out);
    };
  }

  /** Writes a value that may be NULL. */
  static ValueWriter value(JsonShape shape, SqlType type, String path) {
    ValueWriter present = present(shape, type, path);
    ValueWriter whenNull = whenNull(shape, path);
    return (row, column, out) -> (row.isNull(column) ? whenNull : present).write(row, column, out);
  }

  private static ValueWriter absent(String name, Property property, String path) {
    JsonShape shape = property.shape();
    if (!shape.defaultValue().isMissingNode()) {
      return JsonParts.labelled(name, JsonParts.constant(shape.defaultValue().toString()));
    }
    if (property.required() && !shape.nullable()) {
      throw new SchemaException("its field " + path + " is required, and there is no such column");
    }
    return shape.nullable() ? JsonParts.labelled(name, JsonParts.constant("null")) : NOTHING;
  }

  /** A NULL that the schema has no way to spell is left out, if the member is optional. */
  private static ValueWriter member(String name, Property property, SqlType type, String path) {
    JsonShape shape = property.shape();
    boolean spelt =
        shape.nullable() || property.required() || !shape.defaultValue().isMissingNode();
    byte[] label = JsonParts.label(name);
    ValueWriter present = present(shape, type, path);
    ValueWriter whenNull = spelt ? JsonParts.labelled(name, whenNull(shape, path)) : NOTHING;
    return (row, column, out) -> {
      if (row.isNull(column)) {
        whenNull.write(row, column, out);
      } else {
        out.write(label);
        present.write(row, column, out);
      }
    };
  }

  private static ValueWriter whenNull(JsonShape shape, String path) {
    if (shape.nullable() || !shape.defaultValue().isMissingNode()) {
      return JsonParts.constant(shape.nullable() ? "null" : shape.defaultValue().toString());
    }
    return (row, column, out) -> {
      throw new FormatException(path + " is NULL, which its schema does not allow");
    };
  }

  private static ValueWriter present(JsonShape shape, SqlType type, String path) {
    if (shape.type().isEmpty() || JsonSchemaTypes.of(shape).kind() != type.kind()) {
      String found = shape.type().isEmpty() ? "a value of any type" : shape.type();
      throw new SchemaException(Conversions.mismatch(path, type, found));
    }
    if (type instanceof StructType struct) {
      boolean union = shape.type().equals(JsonShape.UNION);
      return Structs.writer(
          union ? member(shape, struct, path) : fields(shape, struct.fields(), path), struct);
    }
    if (type instanceof ArrayType array) {
      return JsonParts.array(value(shape.items(), array.element(), path));
    }
    if (type instanceof MapType map) {
      return shape.isEntries()
          ? JsonParts.map(fields(shape.items(), Structs.entry(map), path), '[', ']')
          : JsonParts.map(
              JsonParts.keyAndValue(value(shape.mapValues(), map.value(), path), path), '{', '}');
    }
    return JsonParts.scalar(type);
  }

  /** Writes the one member of a union that is not NULL. */
  private static ValueWriter member(JsonShape union, StructType type, String path) {
    List<ValueWriter> members =
        type.fields().stream()
            .map(field -> present(union.property(field.name()), field.type(), path))
            .toList();
    ValueWriter whenNull = whenNull(union, path);
    return (row, first, out) -> {
      int[] set = IntStream.range(0, members.size()).filter(i -> !row.isNull(first + i)).toArray();
      if (set.length > 1) {
        throw new FormatException(path + " sets more than one branch of its union");
      } else if (set.length == 1) {
        members.get(set[0]).write(row, first + set[0], out);
      } else {
        whenNull.write(row, first, out);
      }
    };
  }
}
