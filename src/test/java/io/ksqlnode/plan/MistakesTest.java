package io.ksqlnode.plan;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class MistakesTest {
  @ParameterizedTest(name = "{0}: {2}")
  @CsvFileSource(resources = "/plan/mistakes.txt", delimiter = '|', quoteCharacter = '~')
  void aMistakeGivesOneLocatedErrorWithAHint(String code, String place, String sql) {
    assertThat(Plans.errors(sql)).singleElement().asString().startsWith(code + " at " + place);
  }

  @Test
  void oneRunFindsEveryMistake() {
    String sql =
        """
        CREATE STREAM a WITH (PARTITIONS = 0) AS SELECT user_id, pgae, nope(n) AS x FROM clicks WHERE z;
        CREATE STREAM b AS SELECT user_id, page, wrong(1) AS y FROM a;
        CREATE STREAM c (id INT KEY, v NUMBR) WITH (KAFKA_TOPIC = 'c', VALUE_FORMAT = 'JSNO');
        CREATE STREAM d AS SELECT id, v, w FROM c;
        """;
    assertThat(Plans.errors(sql))
        .map(error -> error.replace(" (no hint)", ""))
        .containsExactly(
            "invalid-property at 0",
            "unknown-column at pgae",
            "unknown-function at nope",
            "unknown-column at z",
            "unknown-function at wrong",
            "unknown-type at NUMBR",
            "unknown-format at 'JSNO'",
            "unknown-column at w");
  }

  @Test
  void aSyntaxErrorIsNotAlsoAnUnknownName() {
    assertThat(
            Plans.errors(
                """
                CREATE STREAM a AS SELECT FROM;
                CREATE STREAM b AS SELECT * FROM a JOIN users u ON a.x = u.id;
                INSERT INTO a VALUES (1);
                TERMINATE CSAS_A;
                """))
        .hasSize(1);
  }

  @Test
  void aWithThatDoublesAtEachStepIsRefusedAtOnce() {
    StringBuilder sql = new StringBuilder("CREATE STREAM o AS WITH w0 AS (SELECT * FROM buys)");
    for (int i = 1; i <= 40; i++) {
      sql.append(", w%d AS (SELECT * FROM w%d UNION ALL SELECT * FROM w%<d)".formatted(i, i - 1));
    }
    assertThat(Plans.errors(sql + " SELECT * FROM w40;"))
        .singleElement()
        .asString()
        .startsWith("query-too-large");
  }

  @Test
  void aTypeThatDoublesAtEachStepIsRefusedAtOnce() {
    StringBuilder sql = new StringBuilder("CREATE TYPE t0 AS INT;");
    for (int i = 1; i <= 40; i++) {
      sql.append("CREATE TYPE t%d AS STRUCT<a t%d, b t%<d>;".formatted(i, i - 1));
    }
    assertThat(Plans.errors(sql.toString()))
        .singleElement()
        .asString()
        .startsWith("type-too-large");
  }
}
