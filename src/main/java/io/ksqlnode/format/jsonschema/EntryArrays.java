package io.ksqlnode.format.jsonschema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.ksqlnode.format.binary.Structs;
import io.ksqlnode.format.registry.JsonMembers;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Kafka Connect writes a map as an array of keys and values. It is read so, then made a map. */
final class EntryArrays {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private EntryArrays() {}

  /** The declared fields, with an array wherever the schema has one for a map. */
  static List<Field> asWritten(List<Field> fields, JsonShape object) {
    List<Field> written = new ArrayList<>(fields);
    for (JsonShape.Match match : object.match(fields)) {
      Field field = fields.get(match.position());
      written.set(
          match.position(), new Field(field.name(), asWritten(field.type(), match.shape())));
    }
    return written;
  }

  static SqlType asWritten(SqlType type, JsonShape shape) {
    if (type instanceof ArrayType array) {
      return new ArrayType(asWritten(array.element(), shape.items()));
    }
    if (type instanceof MapType map) {
      MapType written = new MapType(map.key(), asWritten(map.value(), shape.mapValues()));
      return shape.isEntries() ? new ArrayType(new StructType(Structs.entry(written))) : written;
    }
    return type instanceof StructType struct
        ? new StructType(asWritten(struct.fields(), shape))
        : type;
  }

  /** A value that was read as it is written, in its declared type. */
  static @Nullable Object asDeclared(SqlType type, @Nullable Object value) {
    if (value != null && type instanceof MapType map) {
      return map(map, value);
    }
    if (value instanceof List<?> elements && type instanceof ArrayType array) {
      return elements.stream().map(each -> asDeclared(array.element(), each)).toList();
    }
    if (value instanceof List<?> values && type instanceof StructType struct) {
      return IntStream.range(0, values.size())
          .mapToObj(i -> asDeclared(struct.fields().get(i).type(), values.get(i)))
          .toList();
    }
    return value;
  }

  /** Turns the maps that the schema has as arrays from objects into arrays, or back. */
  static JsonNode respell(JsonNode value, JsonShape shape, boolean toEntries) {
    JsonNode written =
        toEntries && shape.isEntries() && value.isObject() ? JsonMembers.entries(value) : value;
    if (written.isArray()) {
      JsonNode array =
          NODES
              .arrayNode()
              .addAll(
                  written
                      .valueStream()
                      .map(each -> respell(each, shape.items(), toEntries))
                      .toList());
      return !toEntries && shape.isEntries() ? JsonMembers.object(array) : array;
    }
    if (!written.isObject()) {
      return written;
    }
    ObjectNode object = NODES.objectNode();
    written.forEachEntry(
        (name, member) -> object.set(name, respell(member, memberShape(shape, name), toEntries)));
    return object;
  }

  private static JsonShape memberShape(JsonShape object, String name) {
    return object.properties().keySet().stream()
        .filter(name::equalsIgnoreCase)
        .findFirst()
        .map(object::property)
        .orElseGet(object::mapValues);
  }

  private static Map<?, ?> map(MapType type, Object value) {
    Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
    if (value instanceof Map<?, ?> members) {
      members.forEach((key, member) -> map.put(key, asDeclared(type.value(), member)));
      return map;
    }
    for (Object each : (List<?>) value) {
      if (each instanceof List<?> entry) {
        map.put(entry.get(0), asDeclared(type.value(), entry.get(1)));
      }
    }
    return map;
  }
}
