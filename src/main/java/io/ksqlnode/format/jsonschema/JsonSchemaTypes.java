package io.ksqlnode.format.jsonschema;

import com.fasterxml.jackson.databind.JsonNode;
import io.ksqlnode.format.binary.Structs;
import io.ksqlnode.format.registry.ConnectTypes;
import io.ksqlnode.format.registry.TypeWalk;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import java.util.ArrayList;
import java.util.List;

/** What a JSON Schema means in SQL. A value that can be anything is a STRING of its text. */
final class JsonSchemaTypes {
  private JsonSchemaTypes() {}

  static SqlType of(JsonShape shape) {
    return of(shape, "", new TypeWalk());
  }

  private static SqlType of(JsonShape shape, String path, TypeWalk walk) {
    return walk.into(
        shape.node(),
        path,
        () ->
            switch (shape.type()) {
              case "object", JsonShape.UNION -> object(shape, path, walk);
              case "array" ->
                  shape.isEntries()
                      ? map(shape, path, walk)
                      : new ArrayType(of(shape.items(), path, walk));
              case "null" -> throw TypeWalk.unsupported(path, "is always null");
              default -> scalar(shape);
            });
  }

  private static SqlType object(JsonShape shape, String path, TypeWalk walk) {
    List<Field> fields = new ArrayList<>();
    shape
        .properties()
        .forEach(
            (name, each) ->
                fields.add(new Field(name, of(each.shape(), Structs.path(path, name), walk))));
    return fields.isEmpty() ? map(shape, path, walk) : new StructType(fields);
  }

  private static SqlType map(JsonShape shape, String path, TypeWalk walk) {
    return new MapType(SqlType.STRING, of(shape.mapValues(), path, walk));
  }

  private static SqlType scalar(JsonShape shape) {
    JsonNode parameters = shape.node().path(ConnectTypes.PARAMETERS);
    return switch (shape.node().path("title").asText()) {
      case ConnectTypes.PACKAGE + "Date" -> SqlType.DATE;
      case ConnectTypes.PACKAGE + "Time" -> SqlType.TIME;
      case ConnectTypes.PACKAGE + "Timestamp" -> SqlType.TIMESTAMP;
      case ConnectTypes.PACKAGE + "Decimal" ->
          ConnectTypes.decimal(
              parameters.path(ConnectTypes.PRECISION).asText(null),
              parameters.path(ConnectTypes.SCALE).asText(null));
      default -> primitive(shape.type(), shape.node().path(JsonShape.CONNECT_TYPE).asText());
    };
  }

  private static SqlType primitive(String type, String connectType) {
    return switch (type) {
      case "boolean" -> SqlType.BOOLEAN;
      case "integer", "number" ->
          switch (connectType) {
            case "int8", "int16", "int32" -> SqlType.INTEGER;
            case "int64" -> SqlType.BIGINT;
            default -> type.equals("integer") ? SqlType.BIGINT : SqlType.DOUBLE;
          };
      default -> connectType.equals("bytes") ? SqlType.BYTES : SqlType.STRING;
    };
  }
}
