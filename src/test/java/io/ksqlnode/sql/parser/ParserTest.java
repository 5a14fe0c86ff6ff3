package io.ksqlnode.sql.parser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.ksqlnode.Fuzzing;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.sql.tree.Printer;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParserTest {
  private static Diagnostic mistake(String sql) {
    return catchThrowableOfType(DiagnosticException.class, () -> Parser.statement(sql))
        .diagnostics()
        .get(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '§',
      textBlock =
          """
          CRATE STREAM s (a INT)                       ~ CRATE   ~ did you mean CREATE?
          CREATE STRAEM s (a INT)                      ~ STRAEM  ~ did you mean STREAM?
          CREATE STREAM s (a INT b INT)                ~ b       ~ is a comma missing
          CREATE STREAM s (a INT,) WITH (a=1)          ~ )       ~ remove the comma
          CREATE STREAM s (a INT) WTIH (a=1)           ~ WTIH    ~ did you mean WITH?
          CREATE STREAM s (from INT)                   ~ from    ~ reserved word
          CREATE STREAM s (a INT NOT NULL)             ~ NOT     ~ IS NOT NULL
          CREATE STREAM s (a ARRAY<NULL>)              ~ NULL    ~ expected a type
          CREATE STREAM s (a DECIMAL(2, 3))            ~ DECIMAL(2, 3) ~ at least the scale
          CREATE STREAM s (a ARRAY)                    ~ ARRAY   ~ ARRAY<INT>
          CREATE STREAM s WITH (format=JSON)           ~ JSON    ~ single quotes
          CREATE STREAM s WITH (format="JSON")         ~ "JSON"  ~ single quotes
          CREATE STREAM s WITH (a=1 b=2)               ~ b       ~ is a comma missing
          CREATE STREAM s WITH (a=1, A=2)              ~ A       ~ given twice
          CREATE STREAM s WITH (format=‘JSON’)         ~ ‘       ~ typographic quote
          CREATE STREAM s (a INT) AS SELECT a FROM t   ~ (a INT) ~ come from its SELECT
          CREATE STREAM s SELECT a FROM t              ~ SELECT  ~ is AS missing
          SELECT “a” FROM s                            ~ “       ~ typographic quote
          SELECT a, FROM s                             ~ FROM    ~ remove the comma
          SELECT a FORM s                              ~ s       ~ should FORM be FROM?
          SELECT a FROM s WHER a > 1                   ~ a       ~ should WHER be WHERE?
          SELECT a FROM s WHERE a == 1                 ~ =       ~ a single =
          SELECT a FROM s WHERE a > FROM               ~ FROM    ~ expected an expression
          SELECT a FROM s GROUP BY a WHERE a           ~ WHERE   ~ clauses go in the order
          SELECT a FROM s ORDER BY a                   ~ BY      ~ no ORDER BY
          SELECT a AT TIME ZONE 'UTC' FROM s           ~ TIME    ~ CONVERT_TZ
          SELECT a + INTERVAL '1' DAY FROM s           ~ '1'     ~ TIMESTAMPADD
          SELECT DISTINCT a FROM s                     ~ DISTINCT ~ GROUP BY
          SELECT a FROM s UNION SELECT a FROM t        ~ SELECT  ~ UNION ALL
          SELECT a FROM s WINDOW TUMBLING (5 SECONDS)  ~ 5       ~ expected SIZE
          SELECT a FROM s WINDOW SESSION (5 SECNDS)    ~ SECNDS  ~ did you mean SECONDS?
          SELECT a FROM s WINDOW SESSION (999999999999 DAYS) ~ 999999999999 DAYS ~ too large
          SELECT 'a FROM s                             ~ 'a FROM s ~ never ends
          SELECT a /* FROM s                           ~ /* FROM s ~ never ends
          SELECT a – b FROM s                          ~ –       ~ en dash
          SELECT SUM(*) FROM s                         ~ *       ~ COUNT(*)
          SELECT s.* + 1 FROM s                        ~ s.*     ~ cannot be used as a value
          SELECT 9223372036854775808 FROM s            ~ 9223372036854775808 ~ does not fit a BIGINT
          SHOW STRAEMS                                 ~ STRAEMS ~ did you mean STREAMS?
          """)
  void saysWhereAndWhatIsWrong(String sql, String place, String words) {
    Diagnostic mistake = mistake(sql);
    assertThat(mistake.message() + " " + mistake.hint()).contains(words);
    assertThat(mistake.span().text()).isEqualTo(place);
  }

  @Test
  void aNumberHasTheNarrowestTypeThatHoldsIt() {
    Expression array = Expressions.parse("ARRAY[-2147483648, 2147483648, 1.50, 15e-1]");
    assertThat(((Expression.NewArray) array).elements())
        .map(element -> ((Expression.Literal) element).value())
        .containsExactly(Integer.MIN_VALUE, 2147483648L, new BigDecimal("1.50"), 1.5);
  }

  private static String repeat(int count, String pattern, String separator) {
    return IntStream.range(0, count).mapToObj(pattern::formatted).collect(joining(separator));
  }

  @Test
  void takesWideAndLongStatements() {
    for (String items :
        List.of(
            repeat(2_000, "`C%d`", ", "),
            "`A` IN (" + repeat(10_000, "%d", ", ") + ")",
            "CASE " + repeat(500, "WHEN `A` = %d THEN 1", " ") + " END",
            repeat(20_000, "`A` = %d", " OR "),
            repeat(ExpressionBuilder.MAX_CHAINED + 1, "`C%d`", " + "),
            "ABS(".repeat(NestingLimit.MAX_LEVELS) + "1" + ")".repeat(NestingLimit.MAX_LEVELS))) {
      String sql = "SELECT " + items + " FROM `S`";
      assertThat(Printer.print(Parser.statement(sql))).isEqualTo(sql);
    }
  }

  @Test
  void refusesWhatIsTooDeep() {
    int far = 20_000;
    for (String sql :
        List.of(
            "SELECT " + "(".repeat(NestingLimit.MAX_LEVELS + 1) + "1",
            "SELECT " + "(".repeat(far),
            "SELECT " + "CASE WHEN ".repeat(far),
            "SELECT " + "f(".repeat(far),
            "SELECT " + "NOT ".repeat(far) + "a FROM s",
            "SELECT " + "- ".repeat(far) + "a FROM s",
            "SELECT a" + "->b".repeat(far) + " FROM s",
            "SELECT a" + " + 1".repeat(ExpressionBuilder.MAX_CHAINED + 1) + " FROM s",
            "SELECT a FROM s" + " JOIN t ON a".repeat(QueryBuilder.MAX_JOINS + 1),
            "SELECT * FROM (".repeat(far),
            "INSERT INTO s " + "(".repeat(far),
            "EXPLAIN ".repeat(far),
            "CREATE TYPE t AS " + "ARRAY<".repeat(far))) {
      assertThat(mistake(sql).code()).as(sql.substring(0, 30)).isEqualTo("too-deep");
    }
  }

  /** Set {@code sql.fuzz.runs} for a longer run. */
  @Test
  void survivesJazzer(@TempDir Path directory) throws IOException, InterruptedException {
    List<byte[]> samples =
        Files.readAllLines(Path.of("src/test/resources/sql/statements.txt")).stream()
            .map(line -> (line + "; DEFINE a = '${v}'").getBytes(UTF_8))
            .toList();
    int runs = Integer.getInteger("sql.fuzz.runs", 1_000);
    Fuzzing.run(ParserFuzzer.class, "io.ksqlnode.sql", samples, runs, directory);
  }
}
