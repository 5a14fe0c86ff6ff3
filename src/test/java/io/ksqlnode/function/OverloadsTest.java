package io.ksqlnode.function;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ksqlnode.codegen.Table;
import io.ksqlnode.sql.DiagnosticException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OverloadsTest {
  private static final Table TABLE =
      Table.of(
          "i INT, l BIGINT, d DOUBLE, m DECIMAL(5, 2), s STRING, b BYTES, ls ARRAY<BIGINT>, day DATE");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          ABS(i)                            | INTEGER
          ABS(m)                            | DECIMAL(5, 2)
          ABS(NULL)                         | INTEGER
          SQRT(i)                           | DOUBLE
          ROUND(i)                          | BIGINT
          ROUND(i, -1)                      | BIGINT
          ROUND(m)                          | DECIMAL(3, 0)
          SUBSTRING(b, 1)                   | BYTES
          SUBSTRING(NULL, 1)                | STRING
          GENERATE_SERIES(i, l)             | ARRAY<BIGINT>
          GREATEST(m, 0.125)                | DECIMAL(6, 3)
          GREATEST(i, d)                    | DOUBLE
          GREATEST(day, '2020-01-01')       | DATE
          ARRAY_REMOVE(ls, i)               | ARRAY<BIGINT>
          ARRAY_CONCAT(ARRAY[1], ls)        | ARRAY<BIGINT>
          TRANSFORM(ls, x => x > 0)         | ARRAY<BOOLEAN>
          REDUCE(ls, d, (sum, x) => sum + x) | DOUBLE
          """)
  void choosesTheNarrowestOverload(String call, String type) {
    assertThat(TABLE.expr(call).type()).hasToString(type);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          LEN(i)                            | LEN does not take (INTEGER)
          CONCAT(s, b)                      | CONCAT does not take (STRING, BYTES)
          GREATEST(i, l)                    | more than one form of GREATEST
          ARRAY_CONTAINS(ls, s)             | does not take
          FILTER(ls, x => x)                | does not take
          FILTER(ls, (x, y) => TRUE)        | a lambda of 2 parameters
          REDUCE(ls, i, (sum, x) => sum + x) | does not take
          ARRAY_SORT(ARRAY[ls])             | does not take an array of ARRAY<BIGINT>
          REGEXP_EXTRACT('a(?=b)', s)       | look-around
          REGEXP_EXTRACT('(a)\\1', s)       | back-references
          REGEXP_EXTRACT('a*+', s)          | possessive
          REGEXP_EXTRACT('a\\hb', s)        | not valid
          REGEXP_EXTRACT('[a-z&&[^b]]', s)  | another class
          REGEXP_EXTRACT('((a{999}){999}){999}', s) | steps
          FORMAT_DATE(day, 'yyyy-MM-ddTHH') | date pattern
          EXTRACTJSONFIELD(s, 'a.b')        | JSON path
          """)
  void refusesWhatNoRowCouldMakeRight(String call, String message) {
    assertThatThrownBy(() -> TABLE.expr(call))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aCubeIsBounded() {
    assertThat(Evaluator.BUILT_IN.text("CUBE_EXPLODE(GENERATE_SERIES(1, 64))"))
        .contains("more than 1000000 elements");
  }

  @Test
  void callsOfOneOverloadAreEqual() {
    String call = "ARRAY_JOIN(REGEXP_EXTRACT_ALL('a+', s))";
    assertThat(TABLE.expr(call)).isEqualTo(TABLE.expr(call));
  }

  @Test
  void aSignaturePrintsAsItWasWritten() {
    String text = "F(a MAP<K, ARRAY<DECIMAL>>, b ANY..., c (K, STRING) => V, d UNIT) -> ARRAY<V>";
    assertThat(Signature.parse(text)).hasToString(text);
  }
}
