package io.ksqlnode.deploy;

import static io.ksqlnode.local.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.KsqlNode;
import io.ksqlnode.deploy.cluster.Groups;
import io.ksqlnode.deploy.cluster.Topics;
import io.ksqlnode.deploy.record.RecordTopic;
import io.ksqlnode.local.TestKafka;
import io.ksqlnode.node.QueryState;
import io.ksqlnode.node.QueryStatus;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;

/** What a cluster can do to a deployed query. None of it may pass in silence. */
class FaultsIT extends OnBroker {
  @Test
  void expiredOffsetsHoldAQueryUntilAPersonDecides() throws Exception {
    runAndStop(CLICKS + COPY + TOTALS);
    new Groups(KAFKA.admin()).delete(List.of(trial.group("CSAS_COPY"), trial.group("CTAS_TOTALS")));
    trial.click("a home 2");

    Trial.Result plan = trial.run(CLICKS + COPY + TOTALS, "plan");
    assertThat(plan.code()).isEqualTo(3);
    assertThat(plan.output())
        .contains("no longer has its offsets", "ksql.lost.offsets", "REVISION = 2");
    KsqlNode node = trial.start(CLICKS + COPY + TOTALS, "ksql.lost.offsets=latest");
    expectHeld(node, "CTAS_TOTALS", "no longer has its offsets");

    trial.click("a home 3");
    trial.expectRows("COPY", "{'N':1}", "{'N':3}");
    trial.deploy(CLICKS + COPY + revised(TOTALS, 2));
    trial.expectTable("TOTALS", "home=3");
  }

  @Test
  void recordsThatWereDroppedUnreadHoldAQuery() throws Exception {
    runAndStop(CLICKS + COPY + TOTALS);
    trial.click("a home 2");
    truncate(trial.topic("clicks"));
    trial.click("a home 3");

    expectHeld(trial.start(CLICKS + COPY + TOTALS), "CSAS_COPY", "dropped offsets 1 to 1 unread");

    trial.deploy(CLICKS + COPY + TOTALS, "ksql.lost.offsets=earliest");
    trial.expectRows("COPY", "{'N':1}", "{'N':3}");
    trial.expectTable("TOTALS", "home=2");
  }

  @Test
  void aSourceThatIsCreatedAgainHoldsItsRunningQuery() throws Exception {
    KsqlNode node = trial.deploy(CLICKS + COPY);
    trial.click("a home 1");
    trial.expectRows("COPY", "{'N':1}");

    new Topics(KAFKA.admin()).delete(List.of(trial.topic("clicks")));

    expectHeld(node, "CSAS_COPY", "has been deleted");
    eventually(() -> assertThat(trial.topics()).contains(trial.topic("clicks")));
    trial.click("a home 2", "a home 3");
    expectHeld(node, "CSAS_COPY", "created again");
    trial.deploy(CLICKS + COPY, "ksql.lost.offsets=earliest");
    trial.expectRows("COPY", "{'N':1}", "{'N':2}", "{'N':3}");
  }

  @Test
  void newPartitionsAreReadByAFilterAndHoldATable() throws Exception {
    runAndStop(CLICKS + COPY + TOTALS);
    String clicks = trial.topic("clicks");
    TestKafka.get(
        KAFKA.admin().createPartitions(Map.of(clicks, NewPartitions.increaseTo(3))).all());
    KAFKA.send(
        List.of(
            new ProducerRecord<>(clicks, 2, TestKafka.bytes("z"), TestKafka.bytes("{\"n\":2}"))));

    expectHeld(trial.start(CLICKS + COPY + TOTALS), "CTAS_TOTALS", "more partitions");

    trial.expectRows("COPY", "{'N':1}", "{'N':2}");
  }

  @Test
  void aDeletedChangelogHoldsItsQueryAndANewerRecordIsRefusedByName() throws Exception {
    runAndStop(CLICKS + COPY + TOTALS);
    String changelog = trial.group("CTAS_TOTALS") + "-aggregate-changelog";
    new Topics(KAFKA.admin()).delete(List.of(changelog));
    eventually(() -> assertThat(trial.topics()).doesNotContain(changelog));
    assertThat(trial.run(CLICKS + COPY + TOTALS, "plan").output())
        .contains("held: its topic " + changelog);

    KAFKA.send(RecordTopic.name(trial.service), "query/CSAS_COPY/1", "{\"format\":7}");

    Trial.Result start = trial.run(CLICKS + COPY + TOTALS, "--http-port=-1");
    assertThat(start.code()).isEqualTo(3);
    assertThat(start.output())
        .contains("has format 7", "reads up to format 1", RecordTopic.name(trial.service));
  }

  private void runAndStop(String sql) throws Exception {
    trial.deploy(sql);
    trial.click("a home 1");
    trial.expectRows("COPY", "{'N':1}");
    trial.expectTable("TOTALS", "home=1");
    trial.close();
  }

  private static void expectHeld(KsqlNode node, String query, String reason) {
    eventually(
        () -> {
          QueryStatus status = Trial.status(node, query);
          assertThat(status.reason()).contains(reason, "Fix: ");
          assertThat(status.state()).isEqualTo(QueryState.FAILED);
          assertThat(status.ready()).isFalse();
        });
  }
}
