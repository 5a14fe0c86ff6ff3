package io.ksqlnode.function.jar;

import static io.ksqlnode.type.SqlType.DAY_MILLIS;
import static java.util.Objects.requireNonNull;

import io.ksqlnode.function.FunctionException;
import io.ksqlnode.function.operator.Numbers;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.DecimalType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import io.ksqlnode.type.Text;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.sql.Date;
import java.sql.Time;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.kafka.connect.data.Decimal;
import org.apache.kafka.connect.data.Schema;
import org.apache.kafka.connect.data.SchemaBuilder;
import org.apache.kafka.connect.data.Struct;
import org.jspecify.annotations.Nullable;

/**
 * How a jar sees the values of one type. Collections and bytes are copied both ways, since a jar
 * may change what it was given or has returned.
 */
record JavaForm(Schema schema, UnaryOperator<Object> toJava, UnaryOperator<Object> toSql) {

  static JavaForm of(SqlType type) {
    return switch (type.kind()) {
      case BOOLEAN -> same(Schema.OPTIONAL_BOOLEAN_SCHEMA, Boolean.class);
      case INTEGER -> same(Schema.OPTIONAL_INT32_SCHEMA, Integer.class);
      case BIGINT -> same(Schema.OPTIONAL_INT64_SCHEMA, Long.class);
      case DOUBLE -> same(Schema.OPTIONAL_FLOAT64_SCHEMA, Double.class);
      case NULL -> same(Schema.OPTIONAL_STRING_SCHEMA, Void.class);
      case STRING ->
          new JavaForm(
              Schema.OPTIONAL_STRING_SCHEMA, Object::toString, text -> Text.of((String) text));
      case BYTES ->
          new JavaForm(
              Schema.OPTIONAL_BYTES_SCHEMA,
              blob -> ByteBuffer.wrap(((Blob) blob).bytes().clone()),
              JavaForm::blob);
      case DATE ->
          new JavaForm(
              org.apache.kafka.connect.data.Date.builder().optional().build(),
              days -> new Date((Integer) days * DAY_MILLIS),
              date -> Math.toIntExact(Math.floorDiv(millis(date), DAY_MILLIS)));
      case TIME ->
          new JavaForm(
              org.apache.kafka.connect.data.Time.builder().optional().build(),
              millis -> new Time((Integer) millis),
              time -> (int) Math.floorMod(millis(time), DAY_MILLIS));
      case TIMESTAMP ->
          new JavaForm(
              org.apache.kafka.connect.data.Timestamp.builder().optional().build(),
              millis -> new Timestamp((Long) millis),
              JavaForm::millis);
      case DECIMAL -> decimal((DecimalType) type);
      case ARRAY -> array(of(((ArrayType) type).element()));
      case MAP -> map(of(((MapType) type).key()), of(((MapType) type).value()));
      case STRUCT -> struct(((StructType) type).fields());
    };
  }

  @Nullable Object java(@Nullable Object value) {
    return value == null ? null : toJava.apply(value);
  }

  /** Throws if the value is not of this type. */
  @Nullable Object sql(@Nullable Object value) {
    return value == null ? null : toSql.apply(value);
  }

  private static JavaForm same(Schema schema, Class<?> box) {
    return new JavaForm(schema, value -> value, box::cast);
  }

  @SuppressWarnings("JavaUtilDate") // Jars use these classes, and java.sql.Date has no toInstant.
  private static long millis(Object date) {
    return ((java.util.Date) date).getTime();
  }

  /** From the buffer's start, as in ksqlDB: a jar need not rewind what it wrote or read. */
  private static Blob blob(Object value) {
    if (value instanceof byte[] bytes) {
      return Blob.of(bytes.clone());
    }
    ByteBuffer buffer = (ByteBuffer) value;
    byte[] bytes = new byte[buffer.limit()];
    buffer.get(0, bytes);
    return Blob.of(bytes);
  }

  private static JavaForm decimal(DecimalType type) {
    Schema schema =
        Decimal.builder(type.scale())
            .parameter("connect.decimal.precision", String.valueOf(type.precision()))
            .optional()
            .build();
    return new JavaForm(schema, value -> value, value -> Numbers.fit((BigDecimal) value, type));
  }

  private static JavaForm array(JavaForm element) {
    return new JavaForm(
        SchemaBuilder.array(element.schema).optional().build(),
        list -> converted(list, element::java),
        list -> converted(list, element::sql));
  }

  private static List<?> converted(Object list, UnaryOperator<@Nullable Object> element) {
    List<@Nullable Object> copy = new ArrayList<>((List<?>) list);
    copy.replaceAll(element);
    return copy;
  }

  private static JavaForm map(JavaForm key, JavaForm value) {
    return new JavaForm(
        SchemaBuilder.map(key.schema, value.schema).optional().build(),
        map -> converted(map, key.toJava, value::java),
        map -> converted(map, key.toSql, value::sql));
  }

  private static Map<?, ?> converted(
      Object map, UnaryOperator<Object> key, UnaryOperator<@Nullable Object> value) {
    Map<Object, @Nullable Object> copy = new LinkedHashMap<>();
    ((Map<?, ?>) map)
        .forEach((name, item) -> copy.put(key.apply(requireNonNull(name)), value.apply(item)));
    return copy;
  }

  private static JavaForm struct(List<Field> fields) {
    List<JavaForm> forms = fields.stream().map(field -> of(field.type())).toList();
    SchemaBuilder builder = SchemaBuilder.struct().optional();
    for (int i = 0; i < fields.size(); i++) {
      builder.field(fields.get(i).name(), forms.get(i).schema);
    }
    Schema schema = builder.build();
    return new JavaForm(
        schema,
        values -> toStruct((List<?>) values, schema, forms),
        struct -> fromStruct((Struct) struct, fields, forms));
  }

  private static Struct toStruct(List<?> values, Schema schema, List<JavaForm> forms) {
    Struct struct = new Struct(schema);
    for (int i = 0; i < forms.size(); i++) {
      struct.put(schema.fields().get(i), forms.get(i).java(values.get(i)));
    }
    return struct;
  }

  private static List<?> fromStruct(Struct struct, List<Field> fields, List<JavaForm> forms) {
    List<@Nullable Object> values = new ArrayList<>(fields.size());
    for (int i = 0; i < fields.size(); i++) {
      values.add(forms.get(i).sql(member(struct, fields.get(i).name())));
    }
    return values;
  }

  /** A schema attribute puts its names in upper case, which the jar's own Struct may not. */
  private static @Nullable Object member(Struct struct, String name) {
    if (struct.schema().field(name) != null) {
      return struct.get(name);
    }
    return struct.schema().fields().stream()
        .filter(field -> field.name().equalsIgnoreCase(name))
        .findFirst()
        .map(field -> Optional.ofNullable(struct.get(field)))
        .orElseThrow(() -> new FunctionException("the returned Struct has no field " + name))
        .orElse(null);
  }
}
