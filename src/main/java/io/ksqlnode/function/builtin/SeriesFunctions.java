package io.ksqlnode.function.builtin;

import io.ksqlnode.function.FunctionException;
import io.ksqlnode.function.Sql;
import java.util.List;
import java.util.stream.LongStream;

/** Functions that count from one number to another. */
public final class SeriesFunctions {
  private SeriesFunctions() {}

  @Sql("GENERATE_SERIES(start INT, end INT) -> ARRAY<INT>")
  public static List<Integer> series(int start, int end) {
    return series(start, end, end < start ? -1 : 1);
  }

  @Sql("GENERATE_SERIES(start BIGINT, end BIGINT) -> ARRAY<BIGINT>")
  public static List<Long> series(long start, long end) {
    return series(start, end, end < start ? -1 : 1);
  }

  @Sql("GENERATE_SERIES(start INT, end INT, step INT) -> ARRAY<INT>")
  @Sql.Doc(
      text =
          "The numbers from `start` to `end`, both included. The step is 1 or -1 by default, and must lead towards the end.",
      example = "GENERATE_SERIES(1, 7, 3)",
      result = "ARRAY[1, 4, 7]")
  public static List<Integer> series(int start, int end, int step) {
    return numbers(start, end, step).mapToObj(number -> (int) number).toList();
  }

  @Sql("GENERATE_SERIES(start BIGINT, end BIGINT, step BIGINT) -> ARRAY<BIGINT>")
  public static List<Long> series(long start, long end, long step) {
    return numbers(start, end, step).boxed().toList();
  }

  private static LongStream numbers(long start, long end, long step) {
    if (step == 0 || (start != end && (start < end) != (step > 0))) {
      throw new FunctionException("the step does not lead from the start to the end");
    }
    // The distance between two BIGINTs may need all 64 bits.
    long steps =
        step > 0 ? Long.divideUnsigned(end - start, step) : Long.divideUnsigned(start - end, -step);
    int count = Limits.elements(steps < 0 || steps == Long.MAX_VALUE ? Long.MAX_VALUE : steps + 1);
    return LongStream.range(0, count).map(index -> start + index * step);
  }
}
