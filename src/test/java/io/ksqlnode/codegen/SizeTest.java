package io.ksqlnode.codegen;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.expression.ExprText;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.codehaus.commons.compiler.util.reflect.ByteArrayClassLoader;
import org.codehaus.janino.util.ClassFile;
import org.junit.jupiter.api.Test;

/** Expressions far too large for one JVM method. */
class SizeTest {
  private static final int LONGEST_THAT_HOTSPOT_COMPILES = 8_000;
  private static final Table TABLE = Table.of("i INT, s STRING, nothing INT");

  @Test
  void selectOfTwoThousandColumns() {
    List<Expr> columns =
        IntStream.range(0, 2_000).mapToObj(n -> TABLE.expr("i * 2 + " + n)).toList();

    Results results = Results.of(compile(columns), 2_000, row(1));

    assertThat(results.rows().get(0).values())
        .isEqualTo(IntStream.range(2, 2_002).boxed().toList());
  }

  @Test
  void inListOfTenThousandConstants() {
    RowProgram program = compile("i IN (" + repeat(10_000, n -> "" + 2 * n, ", ") + ")");

    assertThat(valueOf(program, 19_998)).isEqualTo(true);
    assertThat(valueOf(program, 19_997)).isEqualTo(false);
  }

  @Test
  void inListOfExpressions() {
    RowProgram program = compile("600 IN (" + repeat(600, n -> "i + " + n, ", ") + ")");

    assertThat(valueOf(program, 1)).isEqualTo(true);
    assertThat(valueOf(program, 0)).isEqualTo(false);
  }

  @Test
  void casesOfFiveHundredBranches() {
    String searched = repeat(500, n -> "WHEN i = " + n + " THEN s + '" + n + "'", " ");
    String simple = repeat(500, n -> "WHEN " + n + " THEN " + -n, " ");

    assertThat(valueOf(compile("CASE " + searched + " END"), 499)).isEqualTo(Text.of("s499"));
    assertThat(valueOf(compile("CASE i + 1 " + simple + " END"), 498)).isEqualTo(-499);
  }

  @Test
  void longestChainOfOperators() {
    String sql = repeat(500, n -> "i - 1", " + ");

    assertThat(valueOf(compile(sql), 3)).isEqualTo(1_000);
    assertThat(TABLE.expr(sql)).isEqualTo(TABLE.expr(sql)).hasSameHashCodeAs(TABLE.expr(sql));
    assertThat(ExprText.of(TABLE.expr(sql), TABLE.columns())).endsWith(") + I) - 1");
  }

  @Test
  void deepestNesting() {
    String sql = "ABS(-".repeat(99) + "i" + ")".repeat(99);

    assertThat(valueOf(compile(sql), 3)).isEqualTo(3);
  }

  @Test
  void longListsOfOperands() {
    assertThat(valueOf(compile(repeat(600, n -> "i = " + n, " OR ")), 599)).isEqualTo(true);
    assertThat(valueOf(compile(repeat(900, n -> "s", " + ")), 0))
        .isEqualTo(Text.of("s".repeat(900)));
    assertThat(valueOf(compile("COALESCE(" + "nothing, ".repeat(600) + "i)"), 5)).isEqualTo(5);
    assertThat(valueOf(compile("ARRAY[" + repeat(600, n -> "i + " + n, ", ") + "][-1]"), 1))
        .isEqualTo(600);
  }

  @Test
  void longLambda() {
    String sql = "TRANSFORM(ARRAY[1, 2], x => " + repeat(200, n -> "x * i", " + ") + ")";

    assertThat(valueOf(compile(sql), 2)).isEqualTo(List.of(400, 800));
  }

  private static String repeat(int count, IntFunction<String> part, String separator) {
    return IntStream.range(0, count).mapToObj(part).collect(joining(separator));
  }

  private static RowProgram compile(String sql) {
    return compile(List.of(TABLE.expr(sql)));
  }

  private static RowProgram compile(List<Expr> columns) {
    RowProgram program = RowPrograms.project(columns).get();
    assertThat(longestMethod(program.getClass())).isBetween(1, LONGEST_THAT_HOTSPOT_COMPILES);
    return program;
  }

  private static int longestMethod(Class<?> generated) {
    try {
      Field classes = ByteArrayClassLoader.class.getDeclaredField("classes");
      classes.setAccessible(true);
      Object bytes = ((Map<?, ?>) classes.get(generated.getClassLoader())).get(generated.getName());
      return new ClassFile(new ByteArrayInputStream((byte[]) bytes))
          .methodInfos.stream()
              .flatMap(method -> Stream.of(method.getAttributes()))
              .mapToInt(part -> part instanceof ClassFile.CodeAttribute body ? body.code.length : 0)
              .max()
              .orElseThrow();
    } catch (IOException | ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
  }

  private static Object valueOf(RowProgram program, int i) {
    return Results.of(program, 1, row(i)).value();
  }

  private static Row row(int i) {
    return Row.of(i, Text.of("s"), null);
  }
}
