package io.ksqlnode.format.registry;

import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.Encoding.Part;
import io.ksqlnode.format.binary.Structs;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Relates a statement's columns to a registered schema. */
record Inference(Encoding encoding, ParsedSchema schema) {
  /** The encoding with the schema's columns. Their names keep their case if an id chose it. */
  Encoding columns() {
    boolean byId = RegistryFormat.schemaId(encoding).isPresent();
    SqlType type = byId ? schema.sqlType() : upperCase(schema.sqlType(), "");
    String single = encoding.part() == Part.KEY ? "ROWKEY" : "ROWVAL";
    List<Field> fields = encoding.wrapped() ? fieldsOf(type) : List.of(new Field(single, type));
    Map<String, String> options = new HashMap<>(encoding.options());
    if (byId) {
      schema
          .inheritedName()
          .ifPresent(n -> options.putIfAbsent(RegistryFormat.SCHEMA_FULL_NAME, n));
    }
    return new Encoding(
        encoding.format(), encoding.topic(), encoding.part(), fields, encoding.wrapped(), options);
  }

  /** The encoding as it is, whose columns must be the schema's first, in order. */
  Encoding checked() {
    List<Field> given = encoding.fields();
    List<Field> expected =
        encoding.wrapped()
            ? fieldsOf(schema.sqlType())
            : List.of(new Field(given.get(0).name(), schema.sqlType()));
    for (int i = 0; i < given.size(); i++) {
      if (i == expected.size() || !given.get(i).equals(expected.get(i))) {
        throw new SchemaException(
            "the column %s is changed, extra or out of order. The schema has %s"
                .formatted(given.get(i), expected));
      }
    }
    schema.writer(given, encoding.wrapped());
    return encoding;
  }

  private static List<Field> fieldsOf(SqlType type) {
    if (!(type instanceof StructType struct)) {
      throw new SchemaException(
          "it is a single " + type + " and not a record. Set WRAP_SINGLE_VALUE=false");
    }
    if (struct.fields().isEmpty()) {
      throw new SchemaException("it has no fields");
    }
    return struct.fields();
  }

  private static SqlType upperCase(SqlType type, String path) {
    if (type instanceof ArrayType array) {
      return new ArrayType(upperCase(array.element(), path));
    }
    if (type instanceof MapType map) {
      return new MapType(upperCase(map.key(), path), upperCase(map.value(), path));
    }
    if (!(type instanceof StructType struct)) {
      return type;
    }
    Map<String, Field> fields = new LinkedHashMap<>();
    for (Field field : struct.fields()) {
      String name = field.name().toUpperCase(Locale.ROOT);
      String fieldPath = Structs.path(path, field.name());
      if (fields.put(name, new Field(name, upperCase(field.type(), fieldPath))) != null) {
        throw TypeWalk.unsupported(fieldPath, "differs from another only in case");
      }
    }
    return new StructType(List.copyOf(fields.values()));
  }
}
