package io.ksqlnode.format.jsonschema;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.binary.Structs;
import io.ksqlnode.format.registry.ConnectTypes;
import io.ksqlnode.format.registry.RegistryFormat;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.DecimalType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import java.util.List;

/**
 * Makes the schema of some columns: the one that ksqlDB registers, so a subject gains no version.
 */
final class JsonDescription {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private JsonDescription() {}

  static ObjectNode of(Encoding encoding) {
    List<Field> fields = encoding.fields();
    ObjectNode schema = encoding.wrapped() ? object(fields) : nullable(fields.get(0).type());
    String title = RegistryFormat.fullName(encoding);
    if (title != null && encoding.wrapped()) {
      schema.put("title", title);
    }
    return schema;
  }

  private static ObjectNode nullable(SqlType type) {
    ObjectNode schema = NODES.objectNode();
    schema.putArray("oneOf").add(typed("null")).add(describe(type));
    return schema;
  }

  private static ObjectNode describe(SqlType type) {
    return switch (type.kind()) {
      case BOOLEAN -> typed("boolean");
      case INTEGER -> typed("integer", "int32");
      case BIGINT -> typed("integer", "int64");
      case DOUBLE -> typed("number", "float64");
      case STRING -> typed("string");
      case BYTES -> typed("string", "bytes");
      case DECIMAL -> decimal((DecimalType) type);
      case DATE -> logical("Date", typed("integer", "int32"));
      case TIME -> logical("Time", typed("integer", "int32"));
      case TIMESTAMP -> logical("Timestamp", typed("integer", "int64"));
      case ARRAY -> typed("array").set("items", nullable(((ArrayType) type).element()));
      case MAP -> typed("array", "map").set("items", object(Structs.entry((MapType) type)));
      case STRUCT -> object(((StructType) type).fields());
      case NULL -> typed("null");
    };
  }

  static ObjectNode object(List<Field> fields) {
    ObjectNode schema = typed("object");
    ObjectNode properties = schema.putObject("properties");
    for (int i = 0; i < fields.size(); i++) {
      Field field = fields.get(i);
      properties
          .putObject(field.name())
          .put(JsonShape.CONNECT_INDEX, i)
          .setAll(nullable(field.type()));
    }
    return schema;
  }

  private static ObjectNode decimal(DecimalType type) {
    ObjectNode schema = logical("Decimal", typed("number", "bytes"));
    schema
        .putObject(ConnectTypes.PARAMETERS)
        .put(ConnectTypes.SCALE, Integer.toString(type.scale()))
        .put(ConnectTypes.PRECISION, Integer.toString(type.precision()));
    return schema;
  }

  private static ObjectNode logical(String name, ObjectNode schema) {
    return schema.put("title", ConnectTypes.PACKAGE + name).put(ConnectTypes.VERSION, 1);
  }

  private static ObjectNode typed(String type, String connectType) {
    return typed(type).put(JsonShape.CONNECT_TYPE, connectType);
  }

  private static ObjectNode typed(String type) {
    return NODES.objectNode().put("type", type);
  }
}
