package io.ksqlnode.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.local.Ports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The statements that are answered from the files alone. */
class QueryCommandTest {
  @TempDir Path directory;

  @BeforeEach
  void writeFiles() throws IOException {
    Files.writeString(
        directory.resolve("etl.sql"),
        """
        CREATE TYPE place AS STRUCT<city STRING>;
        CREATE STREAM clicks (who STRING KEY, at place, trace BYTES HEADER('t'))
          WITH (KAFKA_TOPIC='clicks', VALUE_FORMAT='JSON');
        CREATE TABLE totals AS
          SELECT who, COUNT(*) AS n FROM clicks WINDOW TUMBLING (SIZE 1 HOUR) GROUP BY who;
        """);
  }

  @Test
  void showListsWhatTheFilesDeclare() {
    assertThat(query("SHOW STREAMS").lines())
        .containsExactly("name,topic,key_format,value_format,window", "CLICKS,clicks,KAFKA,JSON,");
    assertThat(query("list tables;").lines()).contains("TOTALS,TOTALS,KAFKA,JSON,TUMBLING");
    assertThat(query("SHOW QUERIES").lines()).contains("CTAS_TOTALS,1,no,CLICKS,TOTALS,TOTALS");
    assertThat(query("SHOW QUERIES EXTENDED").out()).contains("CREATE TABLE `TOTALS` AS");
    assertThat(query("SHOW TYPES").lines()).contains("PLACE,STRUCT<`CITY` STRING>");
    assertThat(query("SHOW FUNCTIONS").out()).contains("COUNT,AGGREGATE", "EXPLODE,TABLE");
  }

  @Test
  void showPropertiesHidesSecrets() {
    assertThat(query("SHOW PROPERTIES", "--set=ksql.connect.basic.auth.user.info=me:pw").lines())
        .contains("ksql.connect.basic.auth.user.info,[hidden]", "auto.offset.reset,earliest");
  }

  @Test
  void describeGivesColumnsAndSignatures() {
    assertThat(query("DESCRIBE clicks").lines())
        .containsExactly(
            "column,type,part",
            "WHO,STRING,key",
            "AT,STRUCT<`CITY` STRING>,value",
            "TRACE,BYTES,header t");
    assertThat(query("DESCRIBE FUNCTION ucase").out()).contains("signature,", "UCASE(");
  }

  @Test
  void explainTakesAnIdOrAStatement() {
    assertThat(query("EXPLAIN ctas_totals").lines()).contains("query CTAS_TOTALS", "  operators:");
    assertThat(query("EXPLAIN CREATE STREAM copy AS SELECT who, at FROM clicks").lines())
        .contains("query CSAS_COPY")
        .doesNotContain("query CTAS_TOTALS");
    assertThat(query("EXPLAIN SELECT who FROM clicks WHERE who = 'x'").out())
        .contains("'x'", "CLICKS");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "DESCRIBE click | did you mean CLICKS?",
        "DESCRIBE FUNCTION ucas | did you mean UCASE?",
        "EXPLAIN ctas_total | did you mean CTAS_TOTALS?",
        "EXPLAIN DROP TABLE totals | this starts no query",
        "SHOW CONNECTORS | ksql.connect.url is not set",
        "SHOW STREAMS; SHOW TABLES | only one statement",
        "INSERT INTO clicks (who) VALUES ('x'); SHOW TABLES | would change the cluster",
        "SELECT FROM | error[syntax]"
      })
  void aMistakeIsNamed(String sql, String message) {
    Outcome outcome = query(sql);

    assertThat(outcome.code()).isEqualTo(ExitCode.INVALID_INPUT);
    assertThat(outcome.err()).contains(message);
  }

  @Test
  void anUnreachableBrokerIsNamed() {
    String nobody = "127.0.0.1:" + Ports.reserve();

    Outcome outcome = query("SHOW TOPICS", "--bootstrap-servers=" + nobody);

    assertThat(outcome.code()).isEqualTo(ExitCode.FAILED);
    assertThat(outcome.err()).startsWith("error: cannot reach Kafka at " + nobody);
  }

  private Outcome query(String sql, String... flags) {
    List<String> words = List.of("query", "--format=csv", "--queries-file=" + directory, sql);
    return Outcome.of(Stream.concat(words.stream(), Stream.of(flags)).toList());
  }
}
