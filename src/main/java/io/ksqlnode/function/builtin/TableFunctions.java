package io.ksqlnode.function.builtin;

import io.ksqlnode.function.Sql;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Functions that make several rows of one. */
public final class TableFunctions {
  private TableFunctions() {}

  @Sql(value = "EXPLODE(array ARRAY<T>) -> T", table = true)
  @Sql.Doc(
      text = "A row for each element; none for a NULL array.",
      example = "EXPLODE(ARRAY[1, 2])",
      result = "ARRAY[1, 2]")
  public static List<?> explode(List<?> array) {
    return array;
  }

  @Sql(value = "CUBE_EXPLODE(array ARRAY<T>) -> ARRAY<T>", table = true)
  @Sql.Doc(
      text = "A row for each way to replace some of the elements with NULL.",
      example = "CUBE_EXPLODE(ARRAY[1, 2])",
      result = "ARRAY[ARRAY[CAST(NULL AS INT), NULL], ARRAY[NULL, 2], ARRAY[1, NULL], ARRAY[1, 2]]")
  public static List<?> cube(List<?> array) {
    int[] present = IntStream.range(0, array.size()).filter(i -> array.get(i) != null).toArray();
    long combinations = 1L << Math.min(present.length, Integer.SIZE - 1);
    Limits.elements(combinations * array.size());
    List<List<?>> rows = new ArrayList<>();
    for (int kept = 0; kept < combinations; kept++) {
      @Nullable Object[] row = new Object[array.size()];
      for (int i = 0; i < present.length; i++) {
        if ((kept >> (present.length - 1 - i) & 1) == 1) {
          row[present[i]] = array.get(present[i]);
        }
      }
      rows.add(Arrays.asList(row));
    }
    return rows;
  }
}
