package io.ksqlnode.format;

import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * How the key or the value of a topic's records is laid out.
 *
 * @param format the format's name, in upper case
 * @param fields all the declared columns of this part, in order
 * @param wrapped whether the columns are inside an object or a record; false only for a single one
 * @param options the WITH properties for this part, without their KEY_ or VALUE_ prefix
 */
public record Encoding(
    String format,
    String topic,
    Part part,
    List<Field> fields,
    boolean wrapped,
    Map<String, String> options) {

  /** The first column that has such a type, or holds one at any depth. */
  public Optional<Field> columnHolding(Predicate<SqlType> test) {
    return fields.stream().filter(field -> holds(field.type(), test)).findFirst();
  }

  /** The refusal of a format that cannot hold such types, as JSON can. */
  public Optional<String> refuseTypes(Predicate<SqlType> test) {
    return columnHolding(test)
        .map(column -> "%s cannot hold %s; %s_FORMAT='JSON' can".formatted(format, column, part));
  }

  /** The refusal of a format whose maps have only strings for keys. */
  public Optional<String> refuseNonStringMapKeys() {
    return columnHolding(type -> type instanceof MapType map && !map.key().equals(SqlType.STRING))
        .map(column -> format + " can only hold a MAP whose keys are STRING: " + column);
  }

  private static boolean holds(SqlType type, Predicate<SqlType> test) {
    return test.test(type)
        || (type instanceof ArrayType array && holds(array.element(), test))
        || (type instanceof MapType map && (holds(map.key(), test) || holds(map.value(), test)))
        || (type instanceof StructType struct
            && struct.fields().stream().anyMatch(field -> holds(field.type(), test)));
  }

  /** The two parts of a record. */
  public enum Part {
    KEY,
    VALUE
  }
}
