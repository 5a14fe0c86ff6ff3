package io.ksqlnode.plan.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.ksqlnode.codegen.Table;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.parser.Expressions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionTyperTest {
  private static final Table TABLE =
      Table.of(
          """
          i INT, big BIGINT, s STRING, b BOOLEAN, ts TIMESTAMP, xs ARRAY<INT>, m MAP<STRING, INT>,
          st STRUCT<city STRING>, `odd name` DECIMAL(900, 0)""");

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "mistakes.csv", delimiterString = "==>", quoteCharacter = '~')
  void locatesTheMistake(String sql, String place, String message, String hint) {
    assertThat(mistakes(() -> TABLE.expr(sql)))
        .singleElement()
        .returns(place, mistake -> mistake.span().text())
        .returns(message, Diagnostic::message)
        .returns(hint, Diagnostic::hint);
  }

  @Test
  void reportsEachMistakeAndNothingThatFollowsFromOne() {
    assertThat(mistakes(() -> TABLE.expr("CASE WHEN x > 1 THEN ABS(y) + z ELSE -s END")))
        .extracting(mistake -> mistake.span().text())
        .containsExactly("x", "y", "z", "s");
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiterString = "==>",
      quoteCharacter = '~',
      textBlock =
          """
          (I + (1)) - i * 2 + big        ==> CAST((I + 1) - (I * 2) AS BIGINT) + BIG
          i - (i - 1) - 1                ==> (I - (I - 1)) - 1
          b and (i in (1, '2') and b)    ==> B AND (I IN (1, 2)) AND B
          s not like 'it''s' escape '!'  ==> NOT (S LIKE 'it''s' ESCAPE '!')
          ts between '2020' and ts       ==> TS BETWEEN TIMESTAMP '2020-01-01T00:00:00Z' AND TS
          case i when 1 then st->city end ==> CASE I WHEN 1 THEN ST->CITY ELSE NULL END
          filter(xs, item => item > m[s]) ==> FILTER(XS, (x0) => x0 > M[S])
          ifnull(`odd name`, 1)          ==> COALESCE(`odd name`, 1)
          floor(ts to day) is null       ==> FLOOR(TS TO DAY) IS NULL
          """)
  void hasOneTextHoweverItWasSpelt(String sql, String text) {
    assertThat(ExprText.of(TABLE.expr(sql), TABLE.columns())).isEqualTo(text);
  }

  @ParameterizedTest(name = "{0} as {1}")
  @CsvSource(
      delimiterString = "==>",
      quoteCharacter = '~',
      textBlock =
          """
          1                 ==> DECIMAL(3,2)           ==> 1.00
          '2020-02'         ==> DATE                   ==> DATE '2020-02-01'
          'aGk='            ==> BYTES                  ==> BYTES 'aGk='
          ARRAY[]           ==> ARRAY<INT>             ==> ARRAY[]
          STRUCT(b := 1)    ==> STRUCT<a INT, b DOUBLE> ==> STRUCT(A := NULL, B := 1.0)
          MAP('k' := NULL)  ==> MAP<STRING, TIME>      ==> MAP('k' := NULL)
          """)
  void aValueTakesTheTypeOfItsColumn(String sql, String type, String text) {
    Expr value = assign(sql, type);

    assertThat(value.type()).isEqualTo(Table.typeOf(type));
    assertThat(ExprText.of(value, List.of())).isEqualTo(text);
  }

  @ParameterizedTest(name = "{0} as {1}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          3000000000     | INT           | invalid-literal
          1.5            | BIGINT        | invalid-literal
          1.234          | DECIMAL(3,2)  | invalid-literal
          'not base64'   | BYTES         | invalid-literal
          '1'            | INT           | type-mismatch
          STRUCT(c := 1) | STRUCT<a INT> | unknown-field
          """)
  void aValueThatItsColumnWouldChangeIsRefused(String sql, String type, String code) {
    assertThat(mistakes(() -> assign(sql, type)))
        .extracting(Diagnostic::code)
        .containsExactly(code);
  }

  private static Expr assign(String sql, String type) {
    return TABLE.typer().assign(Expressions.parse(sql), Table.typeOf(type));
  }

  private static List<Diagnostic> mistakes(Runnable typing) {
    return catchThrowableOfType(DiagnosticException.class, typing::run).diagnostics();
  }
}
