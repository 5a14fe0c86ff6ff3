package io.ksqlnode.function;

import io.confluent.ksql.function.udf.Udf;
import io.confluent.ksql.function.udf.UdfDescription;
import io.ksqlnode.codegen.RowOutput;
import io.ksqlnode.codegen.RowProgram;
import io.ksqlnode.codegen.RowPrograms;
import io.ksqlnode.codegen.Table;
import io.ksqlnode.function.builtin.BuiltIns;
import io.ksqlnode.function.jar.FunctionJars;
import io.ksqlnode.plan.expression.ExpressionTyper;
import io.ksqlnode.sql.parser.Expressions;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.Text;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints the time of one call of some functions, in generated code. Arguments replace the list. */
public final class FunctionBenchmark implements RowOutput {
  private static final Table TABLE =
      Table.of(
          "word STRING, url STRING, json STRING, stamp STRING, n BIGINT, lat DOUBLE, lon DOUBLE, price DECIMAL(9, 3)");
  private static final List<String> CALLS =
      List.of(
          "n",
          "UCASE(word)",
          "JAR_UCASE(word)",
          "ABS(n)",
          "JAR_ABS(n)",
          "CONCAT(word, ':', url)",
          "SUBSTRING(url, 9, 11)",
          "SPLIT(url, '/')",
          "GEO_DISTANCE(lat, lon, 51.5, -0.12, 'KM')",
          "ATAN2(SIN(lat) * SIN(lon), COS(lat) * COS(lon))",
          "TIMESTAMPTOSTRING(n, 'yyyy-MM-dd HH:mm:ss')",
          "TIMESTAMPTOSTRING(n, 'yyyy-MMM-dd HH:mm:ss')",
          "PARSE_TIMESTAMP(stamp, 'yyyy-MM-dd HH:mm:ss')",
          "PARSE_TIMESTAMP(stamp, 'yyyy-M-dd HH:mm:ss')",
          "EXTRACTJSONFIELD(json, '$.user.name')",
          "REGEXP_EXTRACT('id=(\\d+)', url, 1)",
          "URL_EXTRACT_HOST(url)",
          "ROUND(price, 1)",
          "ROUND(lat, 2)");
  private static final int ROWS = 1024;
  private static final long ROUND_NANOS = 100_000_000;
  private static final int ROUNDS = 8;

  private final Row out = new Row(1);

  private FunctionBenchmark() {}

  /** As UCASE. */
  @UdfDescription(name = "jar_ucase", description = "")
  public static final class JarUpperCase {
    @Udf
    public String apply(String text) {
      return text.toUpperCase(Locale.ROOT);
    }
  }

  /** As ABS. */
  @UdfDescription(name = "jar_abs", description = "")
  public static final class JarAbs {
    @Udf
    public long apply(long number) {
      return Math.abs(number);
    }
  }

  public static void main(String[] arguments) {
    FunctionCatalog functions =
        BuiltIns.CATALOG.with(
            List.of(
                FunctionJars.declaredBy(JarUpperCase.class),
                FunctionJars.declaredBy(JarAbs.class)));
    ExpressionTyper typer = new ExpressionTyper(functions, Map.of(), TABLE);
    Random random = new Random(1);
    Row[] rows = Stream.generate(() -> row(random)).limit(ROWS).toArray(Row[]::new);
    for (String call : arguments.length == 0 ? CALLS : List.of(arguments)) {
      RowProgram program = RowPrograms.project(List.of(typer.type(Expressions.parse(call)))).get();
      double best =
          IntStream.range(0, ROUNDS)
              .mapToDouble(round -> new FunctionBenchmark().time(program, rows))
              .min()
              .orElseThrow();
      System.out.printf(Locale.ROOT, "%7.1f ns  %s%n", best, call);
    }
  }

  private static Row row(Random random) {
    int id = random.nextInt(1_000_000);
    return Row.of(
        Text.of(List.of("view", "buy", "search").get(id % 3)),
        Text.of("https://example.com/shop/item?id=" + id),
        Text.of(
            "{\"id\": "
                + id
                + ", \"tags\": [\"a\", \"b\"], \"user\": {\"name\": \"Ann\", \"age\": 31}}"),
        Text.of("2024-07-%02d 12:%02d:00".formatted(1 + id % 28, id % 60)),
        1_700_000_000_000L + id * 1000L,
        random.nextDouble(-90, 90),
        random.nextDouble(-180, 180),
        BigDecimal.valueOf(id, 3));
  }

  private double time(RowProgram program, Row[] rows) {
    long start = System.nanoTime();
    long calls = 0;
    while (System.nanoTime() - start < ROUND_NANOS) {
      for (Row row : rows) {
        program.run(row, this);
      }
      calls += rows.length;
    }
    return (double) (System.nanoTime() - start) / calls;
  }

  @Override
  public Row next() {
    return out;
  }

  @Override
  public void fail(String message) {
    throw new IllegalStateException(message);
  }
}
