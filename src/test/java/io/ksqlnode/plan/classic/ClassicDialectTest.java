package io.ksqlnode.plan.classic;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import io.ksqlnode.format.Formats;
import io.ksqlnode.plan.Plans;
import io.ksqlnode.plan.Program;
import io.ksqlnode.plan.node.Join;
import io.ksqlnode.streams.Names;
import io.ksqlnode.streams.memory.MemoryCluster;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClassicDialectTest {
  private static final String CLASSIC = "SET 'ksql.dialect' = 'classic';";
  private static final String VIEWS =
      "CREATE STREAM views (who STRING, seen ARRAY<STRING>) WITH (KAFKA_TOPIC='v', VALUE_FORMAT='JSON');";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CREATE STREAM s (a INT) WITH (KAFKA_TOPIC='s', VALUE_FORMAT='JSON', KEY='a');",
        "CREATE TABLE s (a INT) WITH (KAFKA_TOPIC='s', VALUE_FORMAT='JSON');",
        "CREATE STREAM s AS SELECT ROWKEY AS k FROM views;",
        "CREATE STREAM s AS SELECT STREAM * FROM views;",
        "CREATE TABLE s AS SELECT COUNT(*) FROM views GROUP BY who;",
        "CREATE STREAM s AS SELECT who AS w, seen FROM views PARTITION BY w;",
        "CREATE STREAM s AS SELECT who FROM views WHERE ARRAYCONTAINS(seen, 'a');"
      })
  void withoutTheSettingTheErrorNamesIt(String statement) {
    assertThatThrownBy(() -> Plans.alone(VIEWS + statement))
        .hasMessageContaining("ksql.dialect=classic");
    assertThat(Plans.alone(CLASSIC + VIEWS + statement).source("S")).isPresent();
  }

  @Test
  void aMistakeInBothDialectsDoesNotNameIt() {
    assertThatThrownBy(() -> Plans.alone(VIEWS + "CREATE STREAM s AS SELECT whom FROM views;"))
        .hasMessageNotContaining("ksql.dialect");
  }

  @Test
  void aTableJoinedOnAnotherColumnIsToldToDeclareItsKey() {
    String sql =
        """
        CREATE TABLE people (who STRING, age INT) WITH (KAFKA_TOPIC='p', VALUE_FORMAT='JSON');
        CREATE STREAM s AS SELECT age FROM views v JOIN people p ON v.who = p.who;
        """;
    assertThatThrownBy(() -> Plans.alone(CLASSIC + VIEWS + sql)).hasMessageContaining("KEY='WHO'");
  }

  @Test
  void aLookupOnDeclaredKeysMovesNoRows() {
    String sql =
        """
        CREATE STREAM v (id BIGINT) WITH (KAFKA_TOPIC='v', VALUE_FORMAT='JSON', KEY='id');
        CREATE TABLE p (id BIGINT, age INT) WITH (KAFKA_TOPIC='p', VALUE_FORMAT='JSON', KEY='id');
        CREATE STREAM s AS SELECT age FROM v JOIN p ON v.id = p.id;
        """;
    Join join = Plans.first(Join.class, Plans.root(CLASSIC + sql));
    assertThat(List.of(join.left(), join.right()))
        .map(Join.Side::partitioning)
        .containsOnly(Join.Partitioning.SOURCE_KEY);
  }

  @Test
  void aKeyThatIsNotTextKeepsItsBytes() {
    Program program =
        Plans.alone(CLASSIC + VIEWS + "CREATE STREAM s AS SELECT ROWKEY AS k FROM views;");
    MemoryCluster cluster = new MemoryCluster("test", new Formats(List.of()));
    cluster.start(program.queries().get(0));
    byte[] key = {'a', (byte) 0xFF};

    cluster.send(new ProducerRecord<>("v", 0, 0L, key, "{}".getBytes(UTF_8)));

    ConsumerRecord<byte[], byte[]> written = cluster.topics().records("S").get(0);
    assertThat(written.key()).isEqualTo(key);
    assertThat(written.value()).isEqualTo(("{\"K\":\"a" + (char) 0xFFFD + "\"}").getBytes(UTF_8));
  }

  @Test
  void aKeyThatIsNotTextCanBeInADeadLetter() {
    String sql =
        """
        CREATE STREAM a (n INT) WITH (KAFKA_TOPIC='a', VALUE_FORMAT='JSON');
        CREATE TABLE s AS SELECT ROWKEY, 1 / SUM(n) AS inverse FROM a GROUP BY ROWKEY;
        """;
    MemoryCluster cluster = new MemoryCluster("test", new Formats(List.of()));
    cluster.start(Plans.alone(CLASSIC + sql).queries().get(0));
    byte[] key = {'a', (byte) 0xFF};

    cluster.send(new ProducerRecord<>("a", 0, 0L, key, "{\"N\":0}".getBytes(UTF_8)));

    assertThat(cluster.topics().records(Names.deadLetterTopic("test")))
        .singleElement()
        .extracting(letter -> new String(letter.value(), UTF_8), STRING)
        .contains("\"a" + (char) 0xFFFD + "\"");
  }
}
