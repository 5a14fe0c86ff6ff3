package io.ksqlnode.format.binary;

import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A struct's fields are read and written as the columns of a scratch row, and found by name. */
public final class Structs {
  private Structs() {}

  /** The struct whose fields are the row's columns. */
  public static List<@Nullable Object> pack(Row row) {
    @Nullable Object[] values = new Object[row.width()];
    for (int i = 0; i < values.length; i++) {
      values[i] = row.get(i);
    }
    return Arrays.asList(values);
  }

  /** Fills the row with a struct's fields. */
  public static void unpack(Object struct, Row row) {
    List<?> values = (List<?>) struct;
    for (int i = 0; i < row.width(); i++) {
      row.set(i, values.get(i));
    }
  }

  /** Makes a writer of columns write a struct that is not NULL. */
  public static ValueWriter writer(ValueWriter columns, StructType type) {
    Row scratch = new Row(type.fields().size());
    return (row, column, out) -> {
      unpack(row.getObject(column), scratch);
      columns.write(scratch, 0, out);
    };
  }

  /**
   * For each of a schema's names, the position of its SQL field, or -1. A name matches as written,
   * and failing that in upper case.
   */
  public static int[] match(List<String> names, List<Field> fields) {
    int[] positions = new int[names.size()];
    Arrays.fill(positions, -1);
    boolean[] taken = new boolean[fields.size()];
    List<UnaryOperator<String>> spellings =
        List.of(name -> name, name -> name.toUpperCase(Locale.ROOT));
    for (UnaryOperator<String> spelling : spellings) {
      for (int i = 0; i < positions.length; i++) {
        int found = positions[i] < 0 ? Field.indexOf(fields, spelling.apply(names.get(i))) : -1;
        if (found >= 0 && !taken[found]) {
          positions[i] = found;
          taken[found] = true;
        }
      }
    }
    return positions;
  }

  /** The fields of one of a map's entries. */
  public static List<Field> entry(MapType map) {
    return List.of(new Field("key", map.key()), new Field("value", map.value()));
  }

  /** How a message names a field of the value at {@code path}, which is empty at the top. */
  public static String path(String path, String field) {
    return path.isEmpty() ? field : path + "->" + field;
  }
}
