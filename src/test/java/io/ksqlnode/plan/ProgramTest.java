package io.ksqlnode.plan;

import static io.ksqlnode.plan.Plans.program;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.node.Project;
import io.ksqlnode.sql.Diagnostic;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ProgramTest {
  private static final String COPY = "CREATE STREAM copy AS SELECT * FROM buys;";

  private static List<String> ids(String sql) {
    return program(sql).queries().stream().map(Query::id).toList();
  }

  @Test
  void idsComeFromTheStatementAlone() {
    String sql =
        """
        CREATE TABLE totals AS SELECT page, COUNT(*) AS n FROM clicks GROUP BY page;
        CREATE STREAM renamed WITH (QUERY_ID = 'CSAS_OLD', REVISION = 3) AS SELECT * FROM buys b;
        INSERT INTO renamed SELECT * FROM buys b;
        """;
    assertThat(ids(sql)).containsExactly("CTAS_TOTALS", "CSAS_OLD", "INSERT_RENAMED_BUYS");
    assertThat(program(sql).queries()).map(Query::revision).containsExactly(1, 3, 1);
  }

  @Test
  void aQueryComesAfterTheWritersOfItsTopics() {
    String sql =
        """
        CREATE STREAM last AS SELECT * FROM again;
        CREATE STREAM again (user_id STRING KEY, price money) WITH (KAFKA_TOPIC = 'COPY', VALUE_FORMAT = 'JSON');
        CREATE TYPE money AS DOUBLE;
        """;
    assertThat(ids(sql + COPY)).containsExactly("CSAS_COPY", "CSAS_LAST");
  }

  @Test
  void aLongChainMayBeDeclaredBackwards() {
    StringBuilder sql = new StringBuilder();
    for (int i = 2000; i > 0; i--) {
      sql.append("CREATE STREAM s%d AS SELECT * FROM s%d;\n".formatted(i, i - 1));
    }
    List<String> ids = ids(sql + "CREATE STREAM s0 AS SELECT * FROM buys;");
    assertThat(ids).hasSize(2001).startsWith("CSAS_S0", "CSAS_S1").endsWith("CSAS_S2000");
  }

  @Test
  void dropRemovesTheSinkAndItsQuery() {
    Program program = program(COPY + "INSERT INTO copy (price) VALUES (1); DROP STREAM copy;");
    assertThat(program.queries()).isEmpty();
    assertThat(program.rows()).isEmpty();
    assertThat(program.source("COPY")).isEmpty();
  }

  @Test
  void terminateTakesKsqlDbsIdAndKeepsTheSink() {
    Program program = program(COPY + "TERMINATE CSAS_COPY_7;");
    assertThat(program.queries()).isEmpty();
    assertThat(program.source("COPY")).isPresent();
  }

  @Test
  void clearingAwayAnEarlierRunChangesNothing() {
    assertThat(ids("TERMINATE CSAS_COPY_0; DROP STREAM copy;" + COPY)).containsExactly("CSAS_COPY");
  }

  @Test
  void theLastOfPauseAndResumeCounts() {
    assertThat(program(COPY + "PAUSE ALL;").paused()).containsExactly("CSAS_COPY");
    assertThat(program("PAUSE CSAS_COPY;" + COPY).paused()).containsExactly("CSAS_COPY");
    assertThat(program(COPY + "PAUSE ALL; RESUME CSAS_COPY;").paused()).isEmpty();
  }

  @Test
  void setHoldsForTheQueriesBelow() {
    String sql =
        """
        SET 'ksql.sink.partitions' = '7';
        CREATE STREAM a AS SELECT * FROM buys;
        UNSET 'ksql.sink.partitions';
        CREATE STREAM b AS SELECT * FROM buys;
        """;
    assertThat(program(sql).queries())
        .map(query -> query.sink().topic().partitions())
        .containsExactly(7, null);
  }

  @Test
  void aTablesTopicIsCompacted() {
    String sql =
        """
        CREATE TABLE a AS SELECT page, COUNT(*) AS n FROM clicks GROUP BY page;
        CREATE TABLE b AS SELECT page, COUNT(*) AS n FROM clicks
          WINDOW TUMBLING (SIZE 1 DAY, RETENTION 30 DAYS) GROUP BY page;
        CREATE STREAM c WITH (RETENTION_MS = 5000) AS SELECT * FROM clicks;
        """;
    assertThat(program(sql).queries())
        .map(query -> query.sink().topic().configs())
        .containsExactly(
            Map.of("cleanup.policy", "compact"),
            Map.of("cleanup.policy", "compact,delete", "retention.ms", "2592000000"),
            Map.of("cleanup.policy", "delete", "retention.ms", "5000"));
  }

  @Test
  void connectorsAndAssertionsAreCollected() {
    Program program =
        program(
            """
            CREATE SINK CONNECTOR a WITH ('connector.class' = 'A');
            CREATE SINK CONNECTOR b WITH ('connector.class' = 'B');
            DROP CONNECTOR a;
            ASSERT TOPIC 'clicks';
            ASSERT SCHEMA ID 4;
            """);
    assertThat(program.connectors()).map(each -> each.name().text()).containsExactly("B");
    assertThat(program.topicAssertions()).hasSize(1);
    assertThat(program.schemaAssertions()).hasSize(1);
  }

  @Test
  void whatIsSkippedOrDoubtfulGetsAWarning() {
    String sql =
        """
        SELECT * FROM clicks;
        INSERT INTO buys SELECT * FROM buys WHERE price < 0;
        DROP TABLE teams DELETE TOPIC;
        """;
    assertThat(program(sql).warnings())
        .map(Diagnostic::code)
        .containsExactly("skipped-statement", "circular-query", "topic-kept");
  }

  @Test
  void sinksThatSpoilATopicForEachOtherAreWarnedOf() {
    String sql =
        """
        CREATE STREAM a WITH (KAFKA_TOPIC='alike') AS SELECT * FROM buys;
        CREATE STREAM b WITH (KAFKA_TOPIC='alike') AS SELECT * FROM buys;
        CREATE STREAM c WITH (KAFKA_TOPIC='mixed') AS SELECT * FROM buys;
        CREATE STREAM d WITH (KAFKA_TOPIC='mixed', VALUE_FORMAT='PROTOBUF_NOSR') AS SELECT * FROM buys;
        CREATE TABLE e WITH (KAFKA_TOPIC='rows') AS SELECT * FROM teams;
        CREATE TABLE f WITH (KAFKA_TOPIC='rows') AS SELECT * FROM teams;
        """;
    assertThat(program(sql).warnings())
        .map(Diagnostic::message)
        .containsExactlyInAnyOrder(
            "C and D both write mixed, in different forms",
            "E and F both write rows, so one overwrites the other's rows");
  }

  @Test
  void aDecimalConstantOfTheColumnsOwnTypeCanBeInserted() {
    String sql =
        """
        CREATE STREAM rates (user_id STRING KEY, a DECIMAL(2, 2), b DECIMAL(2, 2))
          WITH (KAFKA_TOPIC = 'rates', VALUE_FORMAT = 'JSON');
        INSERT INTO rates
          SELECT user_id, CAST(NULL AS DECIMAL(2, 2)) AS a, CAST(0.5 AS DECIMAL(2, 2)) AS b FROM buys;
        """;
    assertThat(ids(sql)).containsExactly("INSERT_RATES_BUYS");
  }

  @Test
  void aQueryInAVariableMeansWhatItDoesWhenWrittenOut() {
    for (String query :
        List.of(
            "STREAM o AS SELECT user_id, EXPLODE(tags) AS a, EXPLODE(ARRAY[page]) AS b FROM clicks",
            "TABLE o AS SELECT page, WINDOWSTART AS start, COUNT(*) AS n FROM clicks"
                + " WINDOW TUMBLING (SIZE 1 HOUR) GROUP BY page HAVING COUNT(*) > 1")) {
      assertThat(expressions("DEFINE q = '" + query + "'; CREATE ${q};"))
          .isEqualTo(expressions("CREATE " + query + ";"));
    }
  }

  private static List<Expr> expressions(String sql) {
    return ((Project) Plans.root(sql)).expressions();
  }
}
