package io.ksqlnode.format.protobuf;

import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.binary.Structs;
import io.ksqlnode.format.registry.RegistryFormat;
import io.ksqlnode.format.registry.SchemaException;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.DecimalType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Writes the schema of some columns: the one that ksqlDB registers, so a subject gains no version.
 */
final class ProtoDescription {
  static final String NULLABLE_REPRESENTATION = "PROTOBUF_NULLABLE_REPRESENTATION";

  private static final String DECIMAL_OPTION =
      """
       [(confluent.field_meta) = {
        params: [
          {
            value: "%s",
            key: "precision"
          },
          {
            value: "%s",
            key: "scale"
          }
        ]
      }]\
      """;

  private final Nulls nulls;
  private final Set<String> imports = new LinkedHashSet<>();
  private int messages;

  /** How a scalar that is NULL is written. */
  private enum Nulls {
    AS_DEFAULT,
    OPTIONAL,
    WRAPPER
  }

  private ProtoDescription(Nulls nulls) {
    this.nulls = nulls;
  }

  static String of(Encoding encoding) {
    ProtoDescription description = new ProtoDescription(nulls(encoding));
    String given = RegistryFormat.fullName(encoding);
    String fullName = given == null ? description.nextName() : given;
    Arrays.stream(fullName.split("\\.", -1)).forEach(ProtoDescription::checkName);
    int dot = fullName.lastIndexOf('.');
    String message = description.message(fullName.substring(dot + 1), encoding.fields(), "");
    StringBuilder text = new StringBuilder("syntax = \"proto3\";\n");
    text.append(dot < 0 ? "\n" : "package " + fullName.substring(0, dot) + ";\n\n");
    description.imports.forEach(file -> text.append("import \"").append(file).append("\";\n"));
    return text.append(description.imports.isEmpty() ? "" : "\n").append(message).toString();
  }

  private static Nulls nulls(Encoding encoding) {
    String option = encoding.options().get(NULLABLE_REPRESENTATION);
    if (option == null) {
      return Nulls.AS_DEFAULT;
    }
    return List.of(Nulls.OPTIONAL, Nulls.WRAPPER).stream()
        .filter(each -> each.name().equalsIgnoreCase(option))
        .findFirst()
        .orElseThrow(
            () ->
                new SchemaException(
                    encoding.part() + "_" + NULLABLE_REPRESENTATION + " is OPTIONAL or WRAPPER"));
  }

  private static void checkName(String name) {
    if (!name.matches("[A-Za-z_]\\w*")) {
      throw new SchemaException(
          "Protobuf cannot take the name `" + name + "`: it allows letters, _ and then digits");
    }
  }

  private String nextName() {
    messages++;
    return "ConnectDefault" + messages;
  }

  private String message(String name, List<Field> fields, String path) {
    StringBuilder body = new StringBuilder();
    StringBuilder nested = new StringBuilder();
    for (int i = 0; i < fields.size(); i++) {
      body.append(field(fields.get(i), i + 1, nested, path));
    }
    body.append(nested.isEmpty() ? "" : "\n").append(nested);
    return "message " + name + " {\n" + body.toString().indent(2) + "}\n";
  }

  private String field(Field field, int number, StringBuilder nested, String parent) {
    checkName(field.name());
    String path = Structs.path(parent, field.name());
    SqlType one = field.type() instanceof ArrayType array ? array.element() : field.type();
    if (field.type() instanceof ArrayType && (one instanceof ArrayType || one instanceof MapType)) {
      throw new SchemaException(
          "Protobuf cannot hold %s, an %s. Put each element in a STRUCT"
              .formatted(path, field.type()));
    }
    boolean repeated = field.type() instanceof ArrayType || one instanceof MapType;
    return "%s%s %s = %s%s;\n"
        .formatted(
            repeated ? "repeated " : nulls == Nulls.OPTIONAL ? "optional " : "",
            typeName(one, nested, path),
            field.name(),
            number,
            one instanceof DecimalType type
                ? DECIMAL_OPTION.formatted(type.precision(), type.scale())
                : "");
  }

  private String typeName(SqlType type, StringBuilder nested, String path) {
    return switch (type.kind()) {
      case BOOLEAN -> scalar("bool", "BoolValue");
      case INTEGER -> scalar("int32", "Int32Value");
      case BIGINT -> scalar("int64", "Int64Value");
      case DOUBLE -> scalar("double", "DoubleValue");
      case STRING -> scalar("string", "StringValue");
      case BYTES -> scalar("bytes", "BytesValue");
      case DECIMAL -> imported(WellKnown.DECIMAL);
      case DATE -> imported(WellKnown.DATE);
      case TIME -> imported(WellKnown.TIME);
      case TIMESTAMP -> imported(WellKnown.TIMESTAMP);
      case STRUCT -> declare(nextName(), ((StructType) type).fields(), nested, path);
      case MAP -> declare(nextName() + "Entry", Structs.entry((MapType) type), nested, path);
      case ARRAY, NULL -> throw new SchemaException("Protobuf cannot hold " + path);
    };
  }

  private String scalar(String plain, String wrapper) {
    if (nulls != Nulls.WRAPPER) {
      return plain;
    }
    imports.add(ProtoTypes.WRAPPERS);
    return "google.protobuf." + wrapper;
  }

  private String imported(WellKnown known) {
    imports.add(known.file);
    return known.message;
  }

  private String declare(String name, List<Field> fields, StringBuilder nested, String path) {
    nested.append(message(name, fields, path));
    return name;
  }
}
