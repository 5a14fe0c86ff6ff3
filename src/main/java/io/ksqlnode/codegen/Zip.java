package io.ksqlnode.codegen;

import io.ksqlnode.type.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** For generated code: lays the results of table functions side by side. Null counts as empty. */
public final class Zip {
  private Zip() {}

  public static int rows(@Nullable List<?>[] results) {
    int rows = 0;
    for (List<?> result : results) {
      rows = Math.max(rows, result == null ? 0 : result.size());
    }
    return rows;
  }

  /** Copies the input's columns, and adds each result's value at this position, or NULL. */
  public static void fill(Row to, Row in, int width, @Nullable List<?>[] results, int position) {
    to.setFrom(0, in, 0, width);
    for (int i = 0; i < results.length; i++) {
      List<?> result = results[i];
      to.set(width + i, result == null || position >= result.size() ? null : result.get(position));
    }
  }
}
