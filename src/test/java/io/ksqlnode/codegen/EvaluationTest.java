package io.ksqlnode.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.function.operator.ValueText;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.Text;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Runs each line of evaluation.csv over one row. */
class EvaluationTest {
  private static final Table TABLE =
      Table.of(
          """
          i INT, big BIGINT, d DOUBLE, dec DECIMAL(4,2), s STRING, yes BOOLEAN, ts TIMESTAMP,
          xs ARRAY<INT>, m MAP<STRING, INT>, st STRUCT<a INT, b STRING>, rowtime BIGINT,
          no_i INT, no_s STRING, no_b BOOLEAN, no_st STRUCT<a INT>""");

  private static Row row() {
    return Row.of(
        7,
        Long.MAX_VALUE,
        2.5,
        new BigDecimal("10.25"),
        Text.of("héllo"),
        true,
        1_715_780_730_250L,
        Arrays.asList(1, null, 3),
        Map.of(Text.of("k"), 4),
        Arrays.asList(5, null),
        1_514_764_800_001L,
        null,
        null,
        null,
        null);
  }

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "evaluation.csv", delimiterString = "==>", quoteCharacter = '~')
  void gives(String sql, String type, String value, String failure) {
    Expr expression = TABLE.expr(sql);
    Results results = Results.of(RowPrograms.project(List.of(expression)).get(), 1, row());

    assertThat(expression.type()).isEqualTo(Table.typeOf(type));
    assertThat(ValueText.of(expression.type(), results.value())).isEqualTo(value);
    assertThat(results.failures()).isEqualTo(failure == null ? List.of() : List.of(failure));
  }
}
