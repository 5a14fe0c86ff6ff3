package io.ksqlnode.function.jar;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ksqlnode.cli.Main;
import io.ksqlnode.function.Evaluator;
import io.ksqlnode.function.FunctionCatalog;
import io.ksqlnode.function.aggregate.Accumulator;
import io.ksqlnode.function.aggregate.BoundAggregate;
import io.ksqlnode.function.builtin.BuiltIns;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.parser.Expressions;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.Text;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FunctionJarsTest {
  private static final Path SOURCES = Path.of("src/test/resources/jars");

  @TempDir static Path directory;
  private static Evaluator evaluator = Evaluator.BUILT_IN;

  private final List<String> reports = new ArrayList<>();
  private final Accumulator.Context context =
      new Accumulator.Context() {
        @Override
        public long sequence() {
          return 0;
        }

        @Override
        public int maxBytes() {
          return 100;
        }

        @Override
        public void limit(String message) {
          reports.add("limit: " + message);
        }

        @Override
        public void failed(String message) {
          reports.add("failed: " + message);
        }
      };

  @BeforeAll
  static void load() throws IOException {
    TestJars.build(SOURCES.resolve("shop"), directory.resolve("shop.jar"));
    TestJars.build(SOURCES.resolve("older"), directory.resolve("older.jar"));
    Diagnostics diagnostics = new Diagnostics();
    FunctionCatalog catalog = FunctionJars.load(directory, BuiltIns.CATALOG, diagnostics);
    diagnostics.throwIfErrors();
    evaluator =
        new Evaluator(
            catalog,
            Map.of(
                "ksql.functions.echo.a",
                "x1",
                "ksql.functions._global_.b",
                "x2",
                "ksql.functions.other.c",
                "x3"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          echo(21)                             | 42
          echo(CAST(NULL AS BIGINT))           | null
          ECHO('é')                            | <é>
          echo(CAST(NULL AS STRING))           | <null>
          echo(TRUE)                           | true[]
          echo(TRUE, 1, 2)                     | true[1, 2]
          echo('1970-01-02', '00:00:03', '1970-01-01T00:00:04') | [86400000, 3000, 4000]
          FROM_BYTES(echo(TO_BYTES('abc', 'utf8')), 'utf8') | Xbc
          echo(ARRAY['a', 'b'])                | {last=b}
          echo(ARRAY[ARRAY[1.5]])              | {last=[1.5]}
          echo(STRUCT(age := 7, name := 'Al')) | Struct{LABEL=Al7,DAY=1970-01-02}
          echo(1.5, 0.25)                      | 0.4
          echo()                               | [ksql.functions._global_.b, ksql.functions.echo.a]
          letters('ab')                        | [a, b]
          origin()                             | the jar
          """)
  void callsScalarAndTableFunctions(String call, String result) {
    assertThat(evaluator.text(call)).isEqualTo(result);
  }

  @Test
  void aFailureDoesNotQuoteTheRow() {
    assertThat(evaluator.text("echo('secret')"))
        .contains("IllegalStateException")
        .doesNotContain("secret");
    assertThat(evaluator.text("echo(999.9, 2.0)")).contains("DECIMAL(4, 1)");
  }

  @Test
  void eachProgramHasItsOwnInstance() {
    String threeCalls = "TRANSFORM(ARRAY[0, 0, 0], x => counter())";
    assertThat(List.of(evaluator.text(threeCalls), evaluator.text(threeCalls)))
        .containsOnly("[1, 2, 3]");
    assertThat(evaluator.type("counter()")).isEqualTo(evaluator.type("counter()"));
  }

  @Test
  void anAggregateIsStoredUndoneAndMerged() {
    BoundAggregate recent = aggregate("recent('', 2)");
    assertThat(recent.isRetractable()).isTrue();
    assertThat(recent.isCommutative()).isFalse();
    Accumulator first = recent.accumulators().get();
    Stream.of("a", "b", "c").forEach(value -> first.add(Row.of(Text.of(value)), 0, context));
    ByteSink stored = new ByteSink();
    first.write(stored);
    Accumulator.Retractable second = (Accumulator.Retractable) recent.accumulators().get();
    second.read(new ByteSource(stored.toByteArray()));
    second.remove(Row.of(Text.of("b")), 0, context);
    second.merge(first, context);
    assertThat(result(second)).isEqualTo("[c, b, c]");
    assertThat(result(first)).isEqualTo("[b, c]");
    assertThat(reports).isEmpty();
  }

  @Test
  void aRowThatFailsOrIsTooLargeLeavesTheStateAlone() {
    Accumulator recent = aggregate("recent('', 5)").accumulators().get();
    recent.add(Row.of(Text.of("a")), 0, context);
    recent.add(new Row(1), 0, context);
    recent.add(Row.of(Text.of("b".repeat(100))), 0, context);
    assertThat(result(recent)).isEqualTo("[a]");
    assertThat(reports)
        .containsExactly(
            "failed: RECENT threw java.lang.NullPointerException",
            "limit: the state of RECENT would be too large for a record");
  }

  @Test
  void anAggregateTakesTwoColumnsOrAStruct() {
    Accumulator weighted = aggregate("weighted(1, 1)").accumulators().get();
    weighted.add(Row.of(3, 4L), 0, context);
    assertThat(result(weighted)).isEqualTo("total 12");
    Accumulator stock = aggregate("stock(STRUCT(n := 1))").accumulators().get();
    stock.add(Row.of(List.of(5)), 0, context);
    assertThat(result(stock)).isEqualTo("total 5");
    assertThat(stock).isNotInstanceOf(Accumulator.Retractable.class);
    assertThatThrownBy(() -> aggregate("stock(STRUCT(n := 'a'))"))
        .hasMessageContaining("does not take");
  }

  @Test
  void anAggregateTakesAnyNumberOfColumns() {
    Accumulator three = aggregate("weighted(1, 1, 1, 1, 'of three ')").accumulators().get();
    three.add(Row.of(1L, 2L, 3L, 10), 0, context);
    assertThat(result(three)).isEqualTo("of three 60");
    Accumulator none = aggregate("weighted(1, 'of none ')").accumulators().get();
    none.add(Row.of(10), 0, context);
    assertThat(result(none)).isEqualTo("of none 0");
  }

  @Test
  void aFactoryTakesADateThatIsWrittenAsText() {
    Accumulator recent = aggregate("recent('', '1970-01-03')").accumulators().get();
    Stream.of("a", "b", "c").forEach(value -> recent.add(Row.of(Text.of(value)), 0, context));
    assertThat(result(recent)).isEqualTo("[b, c]");
    assertThatThrownBy(() -> aggregate("recent('', 'soon')"))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContaining("a DATE is written");
  }

  @Test
  void aFactoryThatThrowsIsAnErrorInTheStatement() {
    assertThatThrownBy(() -> aggregate("recent('', 0)"))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContaining("count must be positive");
  }

  @Test
  void everyFaultOfEveryJarIsReported(@TempDir Path other) throws IOException {
    TestJars.build(SOURCES.resolve("broken"), other.resolve("broken.jar"), "Library.class");
    Files.writeString(other.resolve("cut.jar"), "not a zip");
    Files.copy(directory.resolve("older.jar"), other.resolve("v1.jar"));
    Files.copy(directory.resolve("older.jar"), other.resolve("v2.jar"));
    Diagnostics diagnostics = new Diagnostics();
    FunctionJars.load(other, BuiltIns.CATALOG, diagnostics);
    FunctionJars.load(other.resolve("absent"), BuiltIns.CATALOG, diagnostics);
    assertThat(diagnostics.all().stream().map(Diagnostic::render).collect(joining("\n")))
        .contains(
            "LEN is also the name of a built-in function",
            "broken.jar",
            "com.acme.NoSchema.make: its result needs a schema",
            "com.acme.NoType.half: float stands for no SQL type",
            "com/acme/Library",
            "cut.jar as a jar",
            "ORIGIN is also the name of com.acme.Origin in " + other.resolve("v1.jar"),
            "cannot read the directory");
  }

  @Test
  void theExamplePassesItsTest(@TempDir Path jars) throws IOException {
    TestJars.build(Path.of("examples/function-jar/src/main/java"), jars.resolve("example.jar"));
    StringWriter output = new StringWriter();
    PrintWriter out = new PrintWriter(output, true);
    int exit =
        Main.run(
            out,
            out,
            "test",
            "examples/function-jar/test.sql",
            "--set",
            "ksql.extension.dir=" + jars);
    assertThat(output.toString()).contains("1 passed");
    assertThat(exit).isZero();
  }

  private static BoundAggregate aggregate(String call) {
    return evaluator
        .typer()
        .bind((Expression.Call) Expressions.parse(call), BoundAggregate.class)
        .bound();
  }

  private String result(Accumulator accumulator) {
    Row row = new Row(1);
    accumulator.result(row, 0, context);
    return String.valueOf(row.get(0));
  }
}
