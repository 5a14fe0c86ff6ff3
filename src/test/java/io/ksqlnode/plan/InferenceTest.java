package io.ksqlnode.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ksqlnode.type.Field;
import java.util.List;
import org.junit.jupiter.api.Test;

class InferenceTest {
  private static final String COUNTS =
      """
      CREATE TABLE counts WITH (FORMAT = 'AVRO') AS
        SELECT page, n, COUNT(*) AS seen FROM clicks GROUP BY page, n;
      """;

  private static List<String> columns(String sql) {
    return Plans.program(sql).source("AGAIN").orElseThrow().shape().columns().stream()
        .map(Field::toString)
        .toList();
  }

  @Test
  void aSourceOverASinkNeedsNoRegisteredSchema() {
    assertThat(
            columns("CREATE STREAM again WITH (KAFKA_TOPIC = 'COUNTS', FORMAT = 'AVRO');" + COUNTS))
        .containsExactly("`ROWKEY` STRUCT<`PAGE` STRING, `N` INTEGER>", "`SEEN` BIGINT");
  }

  @Test
  void norDoesOneOverATopicThatIsInsertedInto() {
    String sql =
        """
        CREATE STREAM notes (id INT KEY, text STRING) WITH (KAFKA_TOPIC = 'n', VALUE_FORMAT = 'AVRO');
        CREATE TABLE again (id INT PRIMARY KEY) WITH (KAFKA_TOPIC = 'n', VALUE_FORMAT = 'AVRO');
        INSERT INTO notes VALUES (1, 'a');
        """;
    assertThat(columns(sql)).containsExactly("`ID` INTEGER", "`TEXT` STRING");
  }

  @Test
  void anotherFormatStillAsksTheRegistry() {
    String sql = "CREATE STREAM again WITH (KAFKA_TOPIC = 'COUNTS', VALUE_FORMAT = 'PROTOBUF');";
    assertThatThrownBy(() -> columns(sql + COUNTS)).hasMessageContaining("missing-subject");
  }
}
