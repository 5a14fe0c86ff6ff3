package io.ksqlnode.format.avro;

import io.ksqlnode.format.binary.Structs;
import io.ksqlnode.format.registry.ConnectTypes;
import io.ksqlnode.format.registry.TypeWalk;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.DecimalType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;

/** What an Avro schema means in SQL. */
final class AvroTypes {
  static final String CONNECT_NAME = "connect.name";
  static final String CONNECT_INTERNAL_TYPE = "connect.internal.type";
  static final String MAP_ENTRY = "MapEntry";

  record Entry(Schema key, Schema value) {}

  private AvroTypes() {}

  static SqlType of(Schema schema) {
    return of(schema, "", new TypeWalk());
  }

  /** The type of a schema that holds no others, and NULL for one that does. */
  static SqlType scalar(Schema schema) {
    return switch (schema.getType()) {
      case BOOLEAN -> SqlType.BOOLEAN;
      case INT ->
          means(schema, "date", "Date")
              ? SqlType.DATE
              : means(schema, "time-millis", "Time") ? SqlType.TIME : SqlType.INTEGER;
      case LONG ->
          means(schema, "timestamp-millis", "Timestamp") ? SqlType.TIMESTAMP : SqlType.BIGINT;
      case FLOAT, DOUBLE -> SqlType.DOUBLE;
      case STRING, ENUM -> SqlType.STRING;
      case BYTES, FIXED -> decimal(schema).orElse(SqlType.BYTES);
      case NULL, RECORD, ARRAY, MAP, UNION -> SqlType.NULL;
    };
  }

  /** How many of a number's units make a millisecond, if it is a time and the column is too. */
  static long unitsPerMilli(Schema schema, SqlType declared) {
    String logical = logicalName(schema);
    if (!declared.equals(logical.contains("timestamp") ? SqlType.TIMESTAMP : SqlType.TIME)) {
      return 1;
    }
    return logical.endsWith("-micros") ? 1_000 : logical.endsWith("-nanos") ? 1_000_000 : 1;
  }

  /** The branches of a union other than null, or the schema itself if it is no union. */
  static List<Schema> branches(Schema schema) {
    List<Schema> all = schema.isUnion() ? schema.getTypes() : List.of(schema);
    return all.stream().filter(branch -> branch.getType() != Schema.Type.NULL).toList();
  }

  /** Whether an array has the shape that stands for a map. */
  static boolean holdsEntries(Schema array) {
    Schema entry = array.getElementType();
    return entry.getType() == Schema.Type.RECORD
        && fieldNames(entry).equals(List.of("key", "value"));
  }

  /** The schemas of the key and the value, if this one can hold a map. */
  static Optional<Entry> entry(Schema schema) {
    if (schema.getType() == Schema.Type.MAP) {
      return Optional.of(new Entry(Schema.create(Schema.Type.STRING), schema.getValueType()));
    }
    if (schema.getType() != Schema.Type.ARRAY || !holdsEntries(schema)) {
      return Optional.empty();
    }
    List<Schema.Field> fields = schema.getElementType().getFields();
    return Optional.of(new Entry(fields.get(0).schema(), fields.get(1).schema()));
  }

  /** Whether an array is marked as standing for a map. */
  static boolean isMap(Schema array) {
    Schema entry = array.getElementType();
    return holdsEntries(array)
        && (MAP_ENTRY.equals(entry.getProp(CONNECT_INTERNAL_TYPE))
            || entry.getFullName().equals("io.confluent.connect.avro." + MAP_ENTRY));
  }

  static List<String> fieldNames(Schema record) {
    return record.getFields().stream().map(Schema.Field::name).toList();
  }

  /** For each of a schema's names, the position of its SQL field, or -1. */
  static int[] match(List<String> names, List<Field> fields) {
    return Structs.match(
        names,
        fields.stream()
            .map(
                f ->
                    names.contains(f.name())
                        ? f
                        : new Field(AvroDescription.avroName(f.name()), f.type()))
            .toList());
  }

  private static SqlType of(Schema schema, String path, TypeWalk walk) {
    return walk.into(
        schema,
        path,
        () ->
            switch (schema.getType()) {
              case NULL -> throw TypeWalk.unsupported(path, "is always null");
              case RECORD -> record(schema, path, walk);
              case UNION -> union(schema, path, walk);
              case ARRAY -> array(schema, path, walk);
              case MAP -> new MapType(SqlType.STRING, of(schema.getValueType(), path, walk));
              default -> scalar(schema);
            });
  }

  private static StructType record(Schema record, String path, TypeWalk walk) {
    return new StructType(
        record.getFields().stream().map(f -> field(f.name(), f.schema(), path, walk)).toList());
  }

  private static SqlType union(Schema union, String path, TypeWalk walk) {
    List<Schema> branches = branches(union);
    if (branches.isEmpty()) {
      throw TypeWalk.unsupported(path, "is always null");
    }
    if (branches.size() == 1) {
      return of(branches.get(0), path, walk);
    }
    return new StructType(branches.stream().map(b -> field(b.getName(), b, path, walk)).toList());
  }

  private static SqlType array(Schema array, String path, TypeWalk walk) {
    if (!isMap(array)) {
      return new ArrayType(of(array.getElementType(), path, walk));
    }
    List<Field> entry = record(array.getElementType(), path, walk).fields();
    return new MapType(entry.get(0).type(), entry.get(1).type());
  }

  private static Field field(String name, Schema schema, String path, TypeWalk walk) {
    return new Field(name, of(schema, Structs.path(path, name), walk));
  }

  private static Optional<SqlType> decimal(Schema schema) {
    if (schema.getLogicalType() instanceof LogicalTypes.Decimal decimal) {
      return Optional.of(new DecimalType(decimal.getPrecision(), decimal.getScale()));
    }
    if (means(schema, "decimal", "Decimal")
        && schema.getObjectProp(ConnectTypes.PARAMETERS) instanceof Map<?, ?> parameters) {
      return Optional.of(
          ConnectTypes.decimal(
              parameters.get(ConnectTypes.PRECISION), parameters.get(ConnectTypes.SCALE)));
    }
    return Optional.empty();
  }

  private static boolean means(Schema schema, String logicalName, String connectName) {
    return logicalName(schema).equals(logicalName)
        || (ConnectTypes.PACKAGE + connectName).equals(schema.getProp(CONNECT_NAME));
  }

  private static String logicalName(Schema schema) {
    return Objects.requireNonNullElse(schema.getProp("logicalType"), "");
  }
}
