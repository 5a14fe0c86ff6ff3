package io.ksqlnode.type;

import static io.ksqlnode.codegen.Table.typeOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class OrderingTest {
  @Test
  void nullIsFirstAndNanLast() {
    assertSorted("DOUBLE", null, -1.0, 0.0, Double.POSITIVE_INFINITY, Double.NaN);
    assertThat(Ordering.compare(-0.0, 0.0)).isZero();
  }

  @Test
  void stringsFollowTheirCodePoints() {
    assertSorted("STRING", Text.of("Z"), Text.of("a"), Text.of("ｚ"), Text.of("😀"));
  }

  @Test
  void arraysAndStructsGoElementByElement() {
    assertSorted("ARRAY<INT>", List.of(), List.of(1), List.of(1, 0), List.of(2));
    assertSorted("STRUCT<a INT, b BIGINT>", List.of(1, 9L), Arrays.asList(2, null), List.of(2, 0L));
  }

  private static void assertSorted(String type, Object... values) {
    List<Object> sorted = new ArrayList<>(Arrays.asList(values));
    Collections.reverse(sorted);
    sorted.sort(Ordering.of(typeOf(type)));
    assertThat(sorted).containsExactly(values);
  }
}
