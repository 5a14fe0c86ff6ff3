package io.ksqlnode.format.jsonschema;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.TextNode;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.binary.Conversions;
import io.ksqlnode.format.binary.Structs;
import io.ksqlnode.format.binary.ValueWriter;
import io.ksqlnode.format.json.JsonWriter;
import io.ksqlnode.format.jsonschema.JsonShape.Property;
import io.ksqlnode.format.registry.SchemaException;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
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
    if (object.node().equals(JsonSchemaLanguage.object(fields))
        && EntryArrays.asWritten(fields, object).equals(fields)) {
      // The schema allows whatever the JSON format writes, which is faster: see FormatBenchmark.
      return asJson(fields, true);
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
      enclose(start, '{', '}', out);
    };
  }

  /** Writes a value that may be NULL. */
  static ValueWriter value(JsonShape shape, SqlType type, String path) {
    return orElse(present(shape, type, path), whenNull(shape, path));
  }

  private static ValueWriter absent(String name, Property property, String path) {
    JsonShape shape = property.shape();
    if (!shape.defaultValue().isMissingNode()) {
      return labelled(name, constant(shape.defaultValue().toString()));
    }
    if (property.required() && !shape.nullable()) {
      throw new SchemaException("its field " + path + " is required, and there is no such column");
    }
    return shape.nullable() ? labelled(name, constant("null")) : NOTHING;
  }

  /** A NULL that the schema has no way to spell is left out, if the member is optional. */
  private static ValueWriter member(String name, Property property, SqlType type, String path) {
    JsonShape shape = property.shape();
    boolean spelt =
        shape.nullable() || property.required() || !shape.defaultValue().isMissingNode();
    byte[] label = label(name);
    ValueWriter present = present(shape, type, path);
    ValueWriter whenNull = spelt ? labelled(name, whenNull(shape, path)) : NOTHING;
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
      return constant(shape.nullable() ? "null" : shape.defaultValue().toString());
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
      return array(value(shape.items(), array.element(), path));
    }
    if (type instanceof MapType map) {
      return shape.isEntries()
          ? map(fields(shape.items(), Structs.entry(map), path), '[', ']')
          : map(keyAndValue(value(shape.mapValues(), map.value(), path), path), '{', '}');
    }
    return scalar(type);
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

  private static ValueWriter scalar(SqlType type) {
    return asJson(List.of(new Field("", type)), false);
  }

  private static ValueWriter asJson(List<Field> fields, boolean wrapped) {
    JsonWriter writer = new JsonWriter(fields, wrapped, 0);
    Row scratch = new Row(fields.size());
    return (row, first, out) -> {
      scratch.setFrom(0, row, first, scratch.width());
      writer.write(scratch, out);
    };
  }

  private static ValueWriter array(ValueWriter element) {
    Row scratch = new Row(1);
    return (row, column, out) -> {
      int start = out.size();
      for (Object each : (List<?>) row.getObject(column)) {
        scratch.set(0, each);
        out.writeByte(',');
        element.write(scratch, 0, out);
      }
      enclose(start, '[', ']', out);
    };
  }

  private static ValueWriter map(ValueWriter entry, char open, char close) {
    Row scratch = new Row(2);
    return (row, column, out) -> {
      int start = out.size();
      for (Map.Entry<?, ?> each : ((Map<?, ?>) row.getObject(column)).entrySet()) {
        scratch.set(0, each.getKey());
        scratch.set(1, each.getValue());
        out.writeByte(',');
        entry.write(scratch, 0, out);
      }
      enclose(start, open, close, out);
    };
  }

  private static ValueWriter keyAndValue(ValueWriter value, String path) {
    ValueWriter key = scalar(SqlType.STRING);
    return (row, first, out) -> {
      if (row.isNull(first)) {
        throw new FormatException(path + " has a NULL key, which a JSON object cannot hold");
      }
      key.write(row, first, out);
      out.writeByte(':');
      value.write(row, first + 1, out);
    };
  }

  /** Every item was written after a comma. The first one's becomes the opening bracket. */
  private static void enclose(int start, char open, char close, ByteSink out) {
    if (out.size() == start) {
      out.writeByte(open);
    }
    out.array()[start] = (byte) open;
    out.writeByte(close);
  }

  private static ValueWriter orElse(ValueWriter present, ValueWriter whenNull) {
    return (row, column, out) -> (row.isNull(column) ? whenNull : present).write(row, column, out);
  }

  private static ValueWriter labelled(String name, ValueWriter value) {
    byte[] label = label(name);
    return (row, column, out) -> {
      out.write(label);
      value.write(row, column, out);
    };
  }

  private static byte[] label(String name) {
    return ("," + TextNode.valueOf(name) + ":").getBytes(UTF_8);
  }

  private static ValueWriter constant(String json) {
    byte[] bytes = json.getBytes(UTF_8);
    return (row, column, out) -> out.write(bytes);
  }
}
