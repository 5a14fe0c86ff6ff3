package io.ksqlnode.function.jar;

import io.confluent.ksql.schema.ksql.SqlArgument;
import io.confluent.ksql.schema.ksql.types.SqlBaseType;
import io.confluent.ksql.schema.ksql.types.SqlPrimitiveType;
import io.confluent.ksql.schema.ksql.types.SqlStruct;
import io.confluent.ksql.schema.ksql.types.SqlTypes;
import io.ksqlnode.function.TypePattern;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.parser.Parser;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.DecimalType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.sql.Date;
import java.sql.Time;
import java.sql.Timestamp;
import java.util.List;
import java.util.Map;
import org.apache.kafka.connect.data.Struct;

/** Between our types and the ways in which a jar names one: a Java type, a schema, an object. */
final class JarTypes {
  private static final Map<Type, SqlType> SIMPLE =
      Map.ofEntries(
          Map.entry(boolean.class, SqlType.BOOLEAN),
          Map.entry(Boolean.class, SqlType.BOOLEAN),
          Map.entry(int.class, SqlType.INTEGER),
          Map.entry(Integer.class, SqlType.INTEGER),
          Map.entry(long.class, SqlType.BIGINT),
          Map.entry(Long.class, SqlType.BIGINT),
          Map.entry(double.class, SqlType.DOUBLE),
          Map.entry(Double.class, SqlType.DOUBLE),
          Map.entry(String.class, SqlType.STRING),
          Map.entry(ByteBuffer.class, SqlType.BYTES),
          Map.entry(Date.class, SqlType.DATE),
          Map.entry(Time.class, SqlType.TIME),
          Map.entry(Timestamp.class, SqlType.TIMESTAMP));

  private JarTypes() {}

  /** What a parameter accepts: its schema if it has one, or else what its Java type stands for. */
  static TypePattern pattern(Type type, String schema) {
    return schema.isBlank() ? pattern(type) : new TypePattern.Exact(parse(schema));
  }

  private static TypePattern pattern(Type type) {
    SqlType simple = SIMPLE.get(type);
    if (simple != null) {
      return new TypePattern.Exact(simple);
    }
    if (type instanceof TypeVariable<?> variable) {
      return new TypePattern.Variable(variable.getName());
    }
    if (type instanceof WildcardType wildcard) {
      return pattern(wildcard.getUpperBounds()[0]);
    }
    Type raw = rawType(type);
    if (raw.equals(List.class)) {
      return new TypePattern.ArrayOf(pattern(argument(type, 0)));
    }
    if (raw.equals(Map.class)) {
      return new TypePattern.MapOf(pattern(argument(type, 0)), pattern(argument(type, 1)));
    }
    if (raw.equals(Struct.class) || raw.equals(Object.class)) {
      return new TypePattern.Any();
    }
    if (raw.equals(BigDecimal.class)) {
      return TypePattern.DECIMAL;
    }
    throw new InvalidFunctionException(type.getTypeName() + " stands for no SQL type");
  }

  /** Whether a pattern leaves out a DECIMAL's digits or a STRUCT's fields. */
  static boolean needsSchema(TypePattern pattern) {
    if (pattern instanceof TypePattern.ArrayOf array) {
      return needsSchema(array.element());
    }
    if (pattern instanceof TypePattern.MapOf map) {
      return needsSchema(map.key()) || needsSchema(map.value());
    }
    return pattern instanceof TypePattern.Any || pattern.equals(TypePattern.DECIMAL);
  }

  static Type rawType(Type type) {
    return type instanceof ParameterizedType generic ? generic.getRawType() : type;
  }

  static Type argument(Type type, int index) {
    return type instanceof ParameterizedType generic
        ? generic.getActualTypeArguments()[index]
        : Object.class;
  }

  static SqlType parse(String schema) {
    try {
      return Parser.type(schema)
          .resolve(
              name -> {
                throw new InvalidFunctionException(
                    "a schema cannot use the type " + name.span().text());
              });
    } catch (DiagnosticException e) {
      throw new InvalidFunctionException("the schema " + schema + " is not a SQL type");
    }
  }

  /** The types of a call's arguments, as a jar is shown them. */
  static List<SqlArgument> arguments(List<SqlType> types) {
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
