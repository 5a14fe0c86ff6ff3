package io.ksqlnode.function.aggregate;

import io.ksqlnode.function.BindException;
import io.ksqlnode.function.Call;
import io.ksqlnode.function.Description;
import io.ksqlnode.function.Overload;
import io.ksqlnode.function.SqlFunction;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Ordering;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.DecimalType;
import io.ksqlnode.type.SqlType.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The built-in aggregate functions. Their examples run over four rows, in which {@code n} is 2, 5,
 * NULL and 2, and {@code s} is 'a', 'b', NULL and 'a'.
 */
public final class Aggregates {
  private static final List<String> NUMBERS = List.of("INT", "BIGINT", "DOUBLE", "DECIMAL");
  private static final int SUM_PRECISION = 38;

  public static final List<SqlFunction> ALL =
      List.of(
          function(
              "Counts the rows, or those in which the value is not NULL. `COUNT(DISTINCT value)`"
                  + " counts each value once, and is exact at any size.",
              "COUNT(n)",
              "3",
              call -> perRow(call, () -> new Count(!call.arguments().isEmpty())),
              List.of("COUNT() -> BIGINT", "COUNT(value ANY) -> BIGINT")),
          function(
              "Counts the different values, NULL aside. Past 10,000 it is an estimate, with a"
                  + " standard error of 0.6%.",
              "COUNT_DISTINCT(s)",
              "2",
              call -> perRow(call, () -> new DistinctEstimate(valueType(call))),
              List.of("COUNT_DISTINCT(value ANY) -> BIGINT")),
          function(
              "Adds the values up, from 0. While the total does not fit its type it is NULL. A"
                  + " DECIMAL total has at least 38 digits.",
              "SUM(n)",
              "9",
              call -> sum(call, Sum::of),
              forNumbers("SUM(value #) -> #")),
          function(
              "Adds up the elements of the arrays, as SUM does.",
              "SUM_LIST(ARRAY[n, 1])",
              "13",
              call -> sum(call, ListSum::new),
              forNumbers("SUM_LIST(values ARRAY<#>) -> #")),
          function(
              "The mean of the values, or NULL if there are none.",
              "AVG(n)",
              "3.0",
              call -> perRow(call, () -> new Average(valueType(call))),
              forNumbers("AVG(value #) -> DOUBLE")),
          function(
              "The least value, NULL aside.",
              "MIN(n)",
              "2",
              call -> extreme(call, false),
              List.of("MIN(value T) -> T")),
          function(
              "The greatest value, NULL aside.",
              "MAX(s)",
              "'b'",
              call -> extreme(call, true),
              List.of("MAX(value T) -> T")),
          function(
              "The sample standard deviation, which is 0 for fewer than two values.",
              "STDDEV_SAMPLE(n)",
              "1.7320508075688772",
              call -> perRow(call, StandardDeviation::new),
              List.of("STDDEV_SAMPLE(value DOUBLE) -> DOUBLE")),
          function(
              "Another name for STDDEV_SAMPLE.",
              "STDDEV_SAMP(n)",
              "1.7320508075688772",
              call -> perRow(call, StandardDeviation::new),
              List.of("STDDEV_SAMP(value DOUBLE) -> DOUBLE")),
          function(
              "Pearson's correlation coefficient, over the rows that have both values. It is NaN"
                  + " until both vary.",
              "CORRELATION(n, -n)",
              "-1.0",
              call -> perRow(call, Correlation::new),
              List.of("CORRELATION(x DOUBLE, y DOUBLE) -> DOUBLE")),
          function(
              "The values in the order of their arrival, NULLs included." + limit("COLLECT_LIST"),
              "COLLECT_LIST(n)",
              "ARRAY[2, 5, NULL, 2]",
              call -> limited(call, limit -> new Collect.All(valueType(call), limit)),
              List.of("COLLECT_LIST(value T) -> ARRAY<T>")),
          function(
              "The different values in the order of their arrival." + limit("COLLECT_SET"),
              "COLLECT_SET(n)",
              "ARRAY[2, 5, NULL]",
              call -> limited(call, limit -> new Collect.Distinct(valueType(call), limit)),
              List.of("COLLECT_SET(value T) -> ARRAY<T>")),
          function(
              "How often each string occurs, NULL aside." + limit("HISTOGRAM"),
              "HISTOGRAM(s)",
              "MAP('a' := 2, 'b' := 1)",
              call -> limited(call, Histogram::new),
              List.of("HISTOGRAM(value STRING) -> MAP<STRING, BIGINT>")),
          function(
              "The first value to arrive, or the first `count`. NULLs are passed over unless"
                  + " `ignore_nulls` is FALSE.",
              "EARLIEST_BY_OFFSET(n, 2)",
              "ARRAY[2, 5]",
              call -> byOffset(call, false),
              byOffsetSignatures("EARLIEST_BY_OFFSET")),
          function(
              "The last value to arrive, or the last `count`. NULLs are passed over unless"
                  + " `ignore_nulls` is FALSE.",
              "LATEST_BY_OFFSET(s, 2, FALSE)",
              "ARRAY[NULL, 'a']",
              call -> byOffset(call, true),
              byOffsetSignatures("LATEST_BY_OFFSET")),
          function(
              "The `k` greatest values, the greatest first. With other columns, each is a struct"
                  + " with the fields `sort_col`, `col0`, `col1` and so on.",
              "TOPK(n, 3)",
              "ARRAY[5, 2, 2]",
              call -> top(call, false),
              List.of(
                  "TOPK(value T, k INT) -> ARRAY<T>",
                  "TOPK(value T, others ANY..., k INT) -> ARRAY<ANY>")),
          function(
              "The `k` greatest different values, the greatest first.",
              "TOPKDISTINCT(n, 3)",
              "ARRAY[5, 2]",
              call -> top(call, true),
              List.of("TOPKDISTINCT(value T, k INT) -> ARRAY<T>")));

  private Aggregates() {}

  private static SqlFunction function(
      String text, String example, String result, Overload.Binder binder, List<String> signatures) {
    List<Overload> overloads = signatures.stream().map(each -> new Overload(each, binder)).toList();
    return new SqlFunction(
        overloads.get(0).signature().name(),
        SqlFunction.Kind.AGGREGATE,
        new Description("Aggregates", text, example, result),
        overloads);
  }

  private static List<String> forNumbers(String signature) {
    return NUMBERS.stream().map(type -> signature.replace("#", type)).toList();
  }

  private static List<String> byOffsetSignatures(String name) {
    return List.of(
        name + "(value T) -> T",
        name + "(value T, ignore_nulls BOOLEAN) -> T",
        name + "(value T, count INT) -> ARRAY<T>",
        name + "(value T, count INT, ignore_nulls BOOLEAN) -> ARRAY<T>");
  }

  private static String limit(String function) {
    return " It holds up to 1,000, or `" + Limit.setting(function) + "`.";
  }

  private static SqlType valueType(Call call) {
    return call.argumentTypes().get(0);
  }

  private static BoundAggregate perRow(Call call, Supplier<Accumulator> accumulators)
      throws BindException {
    return BoundAggregate.of(call, call.arguments().size(), call.resultType(), accumulators);
  }

  private static BoundAggregate sum(Call call, Function<SqlType, Accumulator> accumulators)
      throws BindException {
    SqlType result =
        call.resultType() instanceof DecimalType decimal
            ? new DecimalType(Math.max(decimal.precision(), SUM_PRECISION), decimal.scale())
            : call.resultType();
    return BoundAggregate.of(call, 1, result, () -> accumulators.apply(result));
  }

  private static BoundAggregate extreme(Call call, boolean greatest) throws BindException {
    SqlType type = orderedType(call);
    return perRow(call, () -> new Extreme(type, greatest));
  }

  private static BoundAggregate limited(Call call, Function<Limit, Accumulator> accumulators)
      throws BindException {
    Limit limit = Limit.of(call);
    return perRow(call, () -> accumulators.apply(limit));
  }

  private static BoundAggregate byOffset(Call call, boolean latest) throws BindException {
    SqlType type = valueType(call);
    int last = call.arguments().size() - 1;
    boolean ignoreNulls = last == 0 || !(call.constant(last) instanceof Boolean given) || given;
    if (last == 0 || call.argumentTypes().get(1).equals(SqlType.BOOLEAN)) {
      return BoundAggregate.of(call, 1, type, () -> new ValueByOffset(type, latest, ignoreNulls));
    }
    int count = count(call, 1);
    return BoundAggregate.of(
        call, 1, new ArrayType(type), () -> new ValuesByOffset(type, latest, count, ignoreNulls));
  }

  private static BoundAggregate top(Call call, boolean distinct) throws BindException {
    int columns = call.arguments().size() - 1;
    int count = count(call, columns);
    List<Field> fields = new ArrayList<>(List.of(new Field("sort_col", orderedType(call))));
    for (int i = 1; i < columns; i++) {
      fields.add(new Field("col" + (i - 1), call.argumentTypes().get(i)));
    }
    SqlType element = columns == 1 ? valueType(call) : new StructType(fields);
    return BoundAggregate.of(
        call, columns, new ArrayType(element), () -> new TopK(element, count, distinct));
  }

  private static SqlType orderedType(Call call) throws BindException {
    if (!Ordering.isOrdered(valueType(call))) {
      throw new BindException(0, call.name() + " cannot order values of type " + valueType(call));
    }
    return valueType(call);
  }

  private static int count(Call call, int argument) throws BindException {
    int count = (Integer) call.requireConstant(argument);
    if (count < 1) {
      throw new BindException(argument, call.name() + " must keep at least one value");
    }
    return count;
  }
}
