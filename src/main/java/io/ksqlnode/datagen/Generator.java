package io.ksqlnode.datagen;

import io.ksqlnode.type.Row;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Makes up the values of a column. It may count, so an instance serves one thread. */
interface Generator {
  void fill(RandomGenerator random, Row row, int column);

  /** The next value, boxed. */
  default @Nullable Object next(RandomGenerator random) {
    Row one = new Row(1);
    fill(random, one, 0);
    return one.get(0);
  }
}
