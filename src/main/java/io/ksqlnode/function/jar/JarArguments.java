package io.ksqlnode.function.jar;

import io.confluent.ksql.schema.ksql.SqlArgument;
import io.confluent.ksql.schema.ksql.types.SqlBaseType;
import io.confluent.ksql.schema.ksql.types.SqlPrimitiveType;
import io.confluent.ksql.schema.ksql.types.SqlStruct;
import io.confluent.ksql.schema.ksql.types.SqlTypes;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.DecimalType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import java.util.List;

/** The types of a call's arguments, as a jar is shown them. */
final class JarArguments {
  private JarArguments() {}

  static List<SqlArgument> of(List<SqlType> types) {
    return types.stream()
        .map(type -> SqlArgument.of(type.equals(SqlType.NULL) ? null : shown(type)))
        .toList();
  }

  private static io.confluent.ksql.schema.ksql.types.SqlType shown(SqlType type) {
    if (type instanceof DecimalType decimal) {
      return SqlTypes.decimal(decimal.precision(), decimal.scale());
    }
    if (type instanceof ArrayType array) {
      return SqlTypes.array(shown(array.element()));
    }
    if (type instanceof MapType map) {
      return SqlTypes.map(shown(map.key()), shown(map.value()));
    }
    if (type instanceof StructType struct) {
      SqlStruct.Builder builder = SqlTypes.struct();
      struct.fields().forEach(field -> builder.field(field.name(), shown(field.type())));
      return builder.build();
    }
    return SqlPrimitiveType.of(SqlBaseType.valueOf(type.kind().name()));
  }
}
