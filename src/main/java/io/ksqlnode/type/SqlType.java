package io.ksqlnode.type;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;

/**
 * The type of a column or an expression. {@link Kind} gives the Java form of its values, which are
 * never changed once made. {@code toString} gives the type as SQL.
 */
public sealed interface SqlType {
  SqlType BOOLEAN = new Primitive(Kind.BOOLEAN);
  SqlType INTEGER = new Primitive(Kind.INTEGER);
  SqlType BIGINT = new Primitive(Kind.BIGINT);
  SqlType DOUBLE = new Primitive(Kind.DOUBLE);
  SqlType STRING = new Primitive(Kind.STRING);
  SqlType BYTES = new Primitive(Kind.BYTES);
  SqlType DATE = new Primitive(Kind.DATE);
  SqlType TIME = new Primitive(Kind.TIME);
  SqlType TIMESTAMP = new Primitive(Kind.TIMESTAMP);
  SqlType NULL = new Primitive(Kind.NULL);

  /** The length of a day, in the unit of TIME and TIMESTAMP. */
  long DAY_MILLIS = 86_400_000;

  Kind kind();

  /** The types of an array's elements, a map's keys and values, or a struct's fields. */
  static List<SqlType> partsOf(SqlType type) {
    if (type instanceof ArrayType array) {
      return List.of(array.element());
    }
    if (type instanceof MapType map) {
      return List.of(map.key(), map.value());
    }
    return type instanceof StructType struct ? Field.types(struct.fields()) : List.of();
  }

  /** Whether a type, or any within it, is of a kind. */
  static boolean holds(SqlType type, Kind kind) {
    return type.kind() == kind || partsOf(type).stream().anyMatch(part -> holds(part, kind));
  }

  /** A family of types, with the class of its values. */
  enum Kind {
    BOOLEAN(boolean.class),
    INTEGER(int.class),
    BIGINT(long.class),
    DOUBLE(double.class),
    /** Always at the scale of its type. */
    DECIMAL(BigDecimal.class),
    STRING(Text.class),
    BYTES(Blob.class),
    /** Days since 1970. */
    DATE(int.class),
    /** Milliseconds since midnight. */
    TIME(int.class),
    /** Milliseconds since 1970, UTC. */
    TIMESTAMP(long.class),
    /** Elements are boxed, and may be null. */
    ARRAY(List.class),
    /** Keys and values are boxed, and keep their order. */
    MAP(Map.class),
    /** The boxed fields, in the order of the type. */
    STRUCT(List.class),
    /** The literal NULL, until its context gives it a type. No column has it. */
    NULL(Object.class);

    private final Class<?> javaClass;

    Kind(Class<?> javaClass) {
      this.javaClass = javaClass;
    }

    public Class<?> javaClass() {
      return javaClass;
    }

    public boolean isNumeric() {
      return this == INTEGER || this == BIGINT || this == DOUBLE || this == DECIMAL;
    }

    public boolean isTemporal() {
      return this == DATE || this == TIME || this == TIMESTAMP;
    }
  }

  /** A type without parameters. */
  record Primitive(Kind kind) implements SqlType {
    @Override
    public String toString() {
      return kind.name();
    }
  }

  /** An exact number of {@code precision} digits, {@code scale} of them after the point. */
  record DecimalType(int precision, int scale) implements SqlType {
    @Override
    public Kind kind() {
      return Kind.DECIMAL;
    }

    @Override
    public String toString() {
      return "DECIMAL(" + precision + ", " + scale + ")";
    }
  }

  /** A list of values of one type. */
  record ArrayType(SqlType element) implements SqlType {
    @Override
    public Kind kind() {
      return Kind.ARRAY;
    }

    @Override
    public String toString() {
      return "ARRAY<" + element + ">";
    }
  }

  /** Values of one type, found by keys of another. */
  record MapType(SqlType key, SqlType value) implements SqlType {
    @Override
    public Kind kind() {
      return Kind.MAP;
    }

    @Override
    public String toString() {
      return "MAP<" + key + ", " + value + ">";
    }
  }

  /** Named fields, each with its own type. */
  record StructType(List<Field> fields) implements SqlType {
    public StructType {
      fields = List.copyOf(fields);
    }

    @Override
    public Kind kind() {
      return Kind.STRUCT;
    }

    @Override
    public String toString() {
      return fields.stream().map(Field::toString).collect(joining(", ", "STRUCT<", ">"));
    }
  }
}
