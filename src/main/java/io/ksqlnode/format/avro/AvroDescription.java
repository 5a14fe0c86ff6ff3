package io.ksqlnode.format.avro;

import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.registry.ConnectTypes;
import io.ksqlnode.format.registry.RegistryFormat;
import io.ksqlnode.format.registry.SchemaException;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.DecimalType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.JsonProperties;
import org.apache.avro.LogicalType;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;

/**
 * Makes the schema of some columns: the one that ksqlDB registers, so a subject gains no version.
 */
final class AvroDescription {
  private static final String DEFAULT_NAME = "io.confluent.ksql.avro_schemas.KsqlDataSourceSchema";

  private final Set<String> names = new HashSet<>();

  private AvroDescription() {}

  static Schema of(Encoding encoding) {
    List<Field> fields = encoding.fields();
    SqlType type = encoding.wrapped() ? new StructType(fields) : fields.get(0).type();
    String name = Objects.requireNonNullElse(RegistryFormat.fullName(encoding), DEFAULT_NAME);
    try {
      return new AvroDescription().describe(type, name);
    } catch (AvroRuntimeException e) {
      throw new SchemaException("AVRO cannot take a name: " + e.getMessage());
    }
  }

  /** A field's name as Avro can hold it. */
  static String avroName(String name) {
    return name.replace('.', '_').replace('-', '_');
  }

  private Schema describe(SqlType type, String name) {
    return switch (type.kind()) {
      case BOOLEAN -> Schema.create(Schema.Type.BOOLEAN);
      case INTEGER -> Schema.create(Schema.Type.INT);
      case BIGINT -> Schema.create(Schema.Type.LONG);
      case DOUBLE -> Schema.create(Schema.Type.DOUBLE);
      case STRING -> Schema.create(Schema.Type.STRING);
      case BYTES -> Schema.create(Schema.Type.BYTES);
      case DECIMAL -> decimal((DecimalType) type);
      case DATE -> logical(Schema.Type.INT, "Date", LogicalTypes.date());
      case TIME -> logical(Schema.Type.INT, "Time", LogicalTypes.timeMillis());
      case TIMESTAMP -> logical(Schema.Type.LONG, "Timestamp", LogicalTypes.timestampMillis());
      case ARRAY -> Schema.createArray(nullable(((ArrayType) type).element(), name));
      case MAP -> map((MapType) type, unique(name));
      case STRUCT -> record((StructType) type, unique(name));
      case NULL -> throw new SchemaException("a column has no type");
    };
  }

  private Schema nullable(SqlType type, String name) {
    return Schema.createUnion(Schema.create(Schema.Type.NULL), describe(type, name));
  }

  private Schema record(StructType type, String name) {
    List<Schema.Field> fields = new ArrayList<>();
    for (Field field : type.fields()) {
      String fieldName = avroName(field.name());
      fields.add(field(fieldName, field.type(), name + "_" + fieldName));
    }
    Schema record = Schema.createRecord(name, null, null, false, fields);
    record.addProp(AvroTypes.CONNECT_NAME, name);
    return record;
  }

  /** An array of entries, since a key may be NULL and one of Avro's own maps may not. */
  private Schema map(MapType type, String name) {
    List<Schema.Field> fields =
        List.of(
            field("key", type.key(), name + "_MapKey"),
            field("value", type.value(), name + "_MapValue"));
    Schema entry = Schema.createRecord(name, null, null, false, fields);
    entry.addProp(AvroTypes.CONNECT_INTERNAL_TYPE, AvroTypes.MAP_ENTRY);
    Schema map = Schema.createArray(entry);
    map.addProp(AvroTypes.CONNECT_NAME, name);
    return map;
  }

  private Schema.Field field(String name, SqlType type, String typeName) {
    return new Schema.Field(name, nullable(type, typeName), null, JsonProperties.NULL_VALUE);
  }

  /** A column A_B, and the field B of a column A, would give their records one name. */
  private String unique(String name) {
    String candidate = name;
    for (int i = 2; !names.add(candidate); i++) {
      candidate = name + "_" + i;
    }
    return candidate;
  }

  private static Schema decimal(DecimalType type) {
    Map<String, String> parameters = new LinkedHashMap<>();
    parameters.put(ConnectTypes.SCALE, Integer.toString(type.scale()));
    parameters.put(ConnectTypes.PRECISION, Integer.toString(type.precision()));
    LogicalType decimal = LogicalTypes.decimal(type.precision(), type.scale());
    Schema schema = logical(Schema.Type.BYTES, "Decimal", decimal);
    schema.addProp(ConnectTypes.PARAMETERS, parameters);
    return schema;
  }

  private static Schema logical(Schema.Type type, String connectName, LogicalType logicalType) {
    Schema schema = Schema.create(type);
    schema.addProp(ConnectTypes.VERSION, 1);
    schema.addProp(AvroTypes.CONNECT_NAME, ConnectTypes.PACKAGE + connectName);
    return logicalType.addToSchema(schema);
  }
}
