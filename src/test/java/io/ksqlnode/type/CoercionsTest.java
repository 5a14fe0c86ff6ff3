package io.ksqlnode.type;

import static io.ksqlnode.codegen.Table.typeOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoercionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          INT               | BIGINT                    | BIGINT
          BIGINT            | DECIMAL(4,2)              | DECIMAL(21,2)
          DECIMAL(5,1)      | DECIMAL(4,3)              | DECIMAL(7,3)
          DOUBLE            | DECIMAL(4,2)              | DOUBLE
          ARRAY<INT>        | ARRAY<DOUBLE>             | ARRAY<DOUBLE>
          MAP<INT, BIGINT>  | MAP<BIGINT, INT>          | MAP<BIGINT, BIGINT>
          STRUCT<a INT>     | STRUCT<b DATE, a BIGINT>  | STRUCT<a BIGINT, b DATE>
          STRUCT<a INT>     | STRUCT<a STRING>          |
          STRING            | INT                       |
          """)
  void commonType(String a, String b, String common) {
    assertThat(Coercions.commonType(typeOf(a), typeOf(b)))
        .isEqualTo(Optional.ofNullable(common).map(name -> typeOf(name)));
    assertThat(Coercions.canWiden(typeOf(b), typeOf(a))).isEqualTo(a.equals(common));
  }
}
