package io.ksqlnode.deploy;

import static io.ksqlnode.local.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ksqlnode.KsqlNode;
import io.ksqlnode.deploy.record.RecordTopic;
import io.ksqlnode.local.TestKafka;
import io.ksqlnode.node.QueryState;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;

/** The rows of the table in docs/deploying.md: deploy, feed, change, deploy, feed, compare. */
class ChangesIT extends OnBroker {
  private static final String SUMS =
      "CREATE TABLE totals AS SELECT page, SUM(CAST(n AS BIGINT)) AS total"
          + " FROM clicks WHERE n > 1 GROUP BY page;";

  @Test
  void cosmeticEditsAdditionsRemovalsAndEditsInPlaceRepeatNothing() throws Exception {
    String gone = "CREATE STREAM gone AS SELECT id, n FROM clicks;";
    trial.deploy(CLICKS + COPY + TOTALS + gone);
    trial.click("a home 1", "b home 2");
    trial.expectRows("COPY", "{'N':1}", "{'N':2}");
    trial.expectRows("GONE", "{'N':1}", "{'N':2}");
    trial.expectTable("TOTALS", "home=2");
    assertThat(trial.run(CLICKS + COPY + TOTALS + gone, "plan", "--fail-on-change").code())
        .isZero();

    String changed =
        """
        CREATE STREAM added AS SELECT id, page FROM clicks;
        create table Totals as -- a comment
          select c.page, count(*) total from Clicks c group by c.page emit changes;
        CREATE STREAM copy AS SELECT id, n, page FROM clicks WHERE n > 3;
        """
            + CLICKS;
    Trial.Result plan = trial.run(changed, "plan", "--fail-on-change");
    assertThat(plan.code()).isEqualTo(1);
    assertThat(plan.output())
        .contains(
            "CSAS_ADDED: added",
            "CTAS_TOTALS: unchanged",
            "CSAS_COPY: in place",
            "CSAS_GONE: removed");
    assertThat(trial.topics()).doesNotContain(trial.topic("ADDED"));
    trial.deploy(changed);
    trial.click("a home 3", "b cart 4");
    trial.expectRows(
        "ADDED", "{'PAGE':'home'}", "{'PAGE':'home'}", "{'PAGE':'home'}", "{'PAGE':'cart'}");
    trial.expectRows("COPY", "{'N':1}", "{'N':2}", "{'N':4,'PAGE':'cart'}");
    trial.expectTable("TOTALS", "home=3", "cart=1");
    trial.expectRows("GONE", "{'N':1}", "{'N':2}");

    trial.deploy(CLICKS + COPY + TOTALS + gone);
    trial.click("a home 0");
    trial.expectRows("COPY", "{'N':1}", "{'N':2}", "{'N':4,'PAGE':'cart'}", "{'N':0}");
    trial.expectRows("GONE", "{'N':1}", "{'N':2}", "{'N':3}", "{'N':4}", "{'N':0}");
  }

  @Test
  void aBreakingChangeExitsWith3AndTouchesNothing() throws Exception {
    trial.deploy(CLICKS + revised(COPY, 2) + TOTALS);
    trial.close();
    List<String> topics = trial.topics();
    int items = KAFKA.records(RecordTopic.name(trial.service)).size();
    String others = CLICKS + "CREATE STREAM extra AS SELECT * FROM clicks;";

    Map<String, String> refusals =
        Map.of(
            revised(COPY, 2) + SUMS,
            "REVISION = 2",
            COPY + TOTALS,
            "revision 2 is deployed",
            "CREATE STREAM renamed WITH (KAFKA_TOPIC = '$COPY') AS SELECT id, n FROM clicks;",
            "QUERY_ID = 'CSAS_COPY', REVISION = 2",
            "CREATE STREAM copy WITH (REVISION = 3, VALUE_FORMAT = 'DELIMITED') AS SELECT id, n FROM clicks;",
            "needs a new topic");
    for (Map.Entry<String, String> refusal : refusals.entrySet()) {
      for (String command : List.of("plan", "--http-port=-1")) {
        Trial.Result result = trial.run(others + refusal.getKey(), command);
        assertThat(result.code()).as(result.output()).isEqualTo(3);
        assertThat(result.output()).contains(refusal.getValue());
      }
    }

    assertThat(trial.topics()).isEqualTo(topics);
    assertThat(KAFKA.records(RecordTopic.name(trial.service))).hasSize(items);
  }

  @Test
  void aRebuiltTableHoldsWhatAFirstDeployWouldAndCanBeRolledBack() throws Exception {
    String busy = "CREATE TABLE busy AS SELECT page, total FROM totals WHERE total > 1;";
    KsqlNode old = trial.deploy(CLICKS + TOTALS + busy);
    trial.click("a home 5", "b home 1", "a cart 1", "b cart 1");
    trial.expectTable("BUSY", "home=2", "cart=2");
    assertThat(trial.run(CLICKS + revised(SUMS, 2) + busy, "plan").output())
        .contains("CTAS_TOTALS: rebuild", "records to read: 4", "downstream: CTAS_BUSY");

    KsqlNode node = trial.start(CLICKS + revised(SUMS, 2) + busy);
    Trial.awaitRebuilt(node, "CTAS_TOTALS");
    assertThat(trial.table("TOTALS")).containsExactly("home=5");
    eventually(
        () ->
            assertThat(Trial.status(old, "CTAS_TOTALS").state()).isEqualTo(QueryState.SUPERSEDED));
    trial.click("a home 2");
    trial.expectTable("BUSY", "home=7");

    Trial.awaitRebuilt(trial.deploy(CLICKS + revised(TOTALS, 3) + busy), "CTAS_TOTALS");
    trial.expectTable("TOTALS", "home=3", "cart=2");
  }

  @Test
  void aRebuildFromASourceThatHasDroppedRecordsNeedsTheSetting() throws Exception {
    trial.deploy(CLICKS + TOTALS);
    trial.click("a home 5", "b cart 2");
    trial.expectTable("TOTALS", "home=1", "cart=1");
    truncate(trial.topic("clicks"));
    trial.click("a cart 3");

    Trial.Result plan = trial.run(CLICKS + revised(SUMS, 2), "plan");
    assertThat(plan.code()).isEqualTo(3);
    assertThat(plan.output())
        .contains("retention has dropped 2 records", "ksql.rebuild.allow.partial");

    trial.deploy(CLICKS + "SET 'ksql.rebuild.allow.partial' = 'true';" + revised(SUMS, 2));
    trial.expectTable("TOTALS", "cart=3");
  }

  @Test
  void aRebuiltStreamGoesOnWithItsTableWarmAndANewTopicIsBackfilled() throws Exception {
    String pages =
        """
        CREATE TABLE pages (page STRING PRIMARY KEY, title STRING)
          WITH (KAFKA_TOPIC = '$pages', VALUE_FORMAT = 'JSON', PARTITIONS = 3);
        INSERT INTO pages VALUES ('home', 'Home');
        """;
    String joined =
        "CREATE STREAM copy %s AS SELECT id, n, title FROM clicks c LEFT JOIN pages p ON c.page = p.page PARTITION BY id;";
    trial.deploy(CLICKS + pages + COPY);
    trial.click("a home 1");
    trial.expectRows("COPY", "{'N':1}");
    trial.close();
    // It is older than the table's row, which an event-time merge alone would hide from it.
    byte[] value = TestKafka.bytes("{\"page\":\"home\",\"n\":2}");
    KAFKA.send(
        List.of(new ProducerRecord<>(trial.topic("clicks"), 0, 5L, TestKafka.bytes("a"), value)));

    trial.deploy(CLICKS + pages + joined.formatted("WITH (REVISION = 2)"));
    trial.expectRows("COPY", "{'N':1}", "{'N':2,'TITLE':'Home'}");

    trial.deploy(
        CLICKS
            + pages
            + "CREATE STREAM copy WITH (REVISION = 3, KAFKA_TOPIC = '$fresh') AS SELECT id, n FROM clicks;");
    trial.click("b home 3");
    trial.expectRows("fresh", "{'N':1}", "{'N':2}", "{'N':3}");

    trial.deploy(CLICKS + pages + revised(COPY, 4));
    trial.expectRows("COPY", "{'N':1}", "{'N':2,'TITLE':'Home'}", "{'N':3}");
  }

  @Test
  void aRebuiltOuterJoinKeepsItsOpenWindowsAndNotItsClosedOnes() throws Exception {
    String sql =
        """
        CREATE STREAM l (id STRING KEY, a INT) WITH (KAFKA_TOPIC = '$l', VALUE_FORMAT = 'JSON', PARTITIONS = 1);
        CREATE STREAM r (id STRING KEY, b INT) WITH (KAFKA_TOPIC = '$r', VALUE_FORMAT = 'JSON', PARTITIONS = 1);
        CREATE STREAM pairs WITH (REVISION = %d) AS SELECT l.id, a, b
          FROM l LEFT JOIN r WITHIN %d SECONDS GRACE PERIOD 0 SECONDS ON l.id = r.id;
        INSERT INTO l (ROWTIME, id, a) VALUES (1000, 'closed', 1);
        INSERT INTO l (ROWTIME, id, a) VALUES (100000, 'paired', 2);
        INSERT INTO l (ROWTIME, id, a) VALUES (100000, 'later', 3);
        INSERT INTO l (ROWTIME, id, a) VALUES (100000, 'never', 4);
        INSERT INTO r (ROWTIME, id, b) VALUES (101000, 'paired', 2);
        """;
    trial.deploy(sql.formatted(1, 10));
    trial.expectRows("PAIRS", "{'A':1,'B':null}", "{'A':2,'B':2}");

    trial.deploy(
        sql.formatted(2, 20)
            + "INSERT INTO r (ROWTIME, id, b) VALUES (115000, 'later', 3);"
            + "INSERT INTO r (ROWTIME, id, b) VALUES (900000, 'other', 9);");

    trial.expectRows(
        "PAIRS", "{'A':1,'B':null}", "{'A':2,'B':2}", "{'A':3,'B':3}", "{'A':4,'B':null}");
  }

  @Test
  void ofTwoNodesThatStartAtOnceWithDifferentFilesOneIsRefused() {
    KAFKA.createTopic(trial.topic("clicks"), 2);
    trial.click("a home 5", "b home 2");
    List<KsqlNode> nodes = List.of(trial.start(CLICKS + TOTALS), trial.start(CLICKS + SUMS));

    eventually(
        () ->
            assertThat(nodes)
                .extracting(node -> node.status().ready() + " " + node.status().healthy())
                .containsExactlyInAnyOrder("true true", "false false"));

    boolean counts = nodes.get(0).status().ready();
    assertThatThrownBy(nodes.get(counts ? 1 : 0)::awaitStop).isInstanceOf(RefusedException.class);
    trial.expectTable("TOTALS", counts ? "home=2" : "home=7");
  }
}
