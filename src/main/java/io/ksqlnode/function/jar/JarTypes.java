package io.ksqlnode.function.jar;

import io.ksqlnode.function.TypePattern;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.parser.Parser;
import io.ksqlnode.type.SqlType;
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

/** Reads the types that a jar names, by a Java type or by a schema. */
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
}
