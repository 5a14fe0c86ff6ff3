package io.ksqlnode.deploy;

import static io.ksqlnode.local.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.KsqlNode;
import io.ksqlnode.deploy.cluster.TopicState;
import io.ksqlnode.deploy.cluster.Topics;
import io.ksqlnode.local.TestKafka;
import io.ksqlnode.streams.Names;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.NewTopic;
import org.junit.jupiter.api.Test;

class FirstStartIT extends OnBroker {
  @Test
  void rowsAreInsertedOnceHoweverManyNodesStartAndHoweverOften() throws Exception {
    String rows =
        "INSERT INTO clicks (id, n) VALUES ('a', 1); INSERT INTO clicks (id, n) VALUES ('a', 1);";
    List<KsqlNode> nodes =
        List.of(trial.start(CLICKS + COPY + rows), trial.start(CLICKS + COPY + rows));
    for (KsqlNode node : nodes) {
      node.awaitReady(Duration.ofSeconds(90));
    }
    trial.expectRows("COPY", "{'N':1}", "{'N':1}");

    String respelt =
        "insert into clicks values ('a', NULL, 1); insert into clicks (n, id) values (1, 'a');";
    trial.deploy("INSERT INTO clicks (id, n) VALUES ('b', 2);" + respelt + COPY + CLICKS);

    trial.expectRows("COPY", "{'N':1}", "{'N':1}", "{'N':2}");
    assertThat(KAFKA.records(trial.topic("clicks"))).hasSize(3);
  }

  @Test
  void aMissingSourceIsNamedAndHoldsUpOnlyItsOwnQueries() {
    String late =
        """
        CREATE STREAM late (n INT) WITH (KAFKA_TOPIC = '$late', VALUE_FORMAT = 'JSON');
        CREATE STREAM later AS SELECT n FROM late;
        INSERT INTO late VALUES (7);
        """;
    KsqlNode node = trial.start(CLICKS + COPY + late);
    eventually(
        () -> assertThat(Trial.status(node, "CSAS_LATER").reason()).contains(trial.topic("late")));
    trial.click("a home 1");
    trial.expectRows("COPY", "{'N':1}");
    assertThat(node.status().ready()).isFalse();

    KAFKA.createTopic(trial.topic("late"), 3);

    trial.expectRows("LATER", "{'N':7}");
    assertThat(new Topics(KAFKA.admin()).describe(List.of(trial.topic("LATER"))).values())
        .extracting(TopicState::partitionCount)
        .containsExactly(3);
  }

  @Test
  void aRowThatTheRealTopicWouldRefuseIsADeadLetter() throws Exception {
    NewTopic small =
        new NewTopic(trial.topic("PAGES"), 1, (short) 1)
            .configs(Map.of("max.message.bytes", "400"));
    TestKafka.get(KAFKA.admin().createTopics(List.of(small)).all());
    trial.deploy(CLICKS + "CREATE STREAM pages AS SELECT id, page FROM clicks;");

    trial.click("a " + "x".repeat(500) + " 1", "a home 1");

    trial.expectRows("PAGES", "{'PAGE':'home'}");
    eventually(() -> assertThat(KAFKA.records(Names.deadLetterTopic(trial.service))).hasSize(1));
  }

  @Test
  void aFailedAssertionOrABadRowCreatesNothing() throws Exception {
    Trial.Result asserted =
        trial.run(
            CLICKS + COPY + "ASSERT TOPIC '$absent' TIMEOUT 300 MILLISECONDS;", "--http-port=-1");
    Trial.Result inserted =
        trial.run(CLICKS + "INSERT INTO clicks (id, n) VALUES ('a', 1 / 0);", "--http-port=-1");

    assertThat(asserted.code()).isEqualTo(1);
    assertThat(asserted.output())
        .contains("a precondition does not hold", trial.topic("absent"), ".sql:3:");
    assertThat(inserted.code()).as(inserted.output()).isEqualTo(2);
    assertThat(trial.topics()).isEmpty();
  }

  @Test
  void anAssertionWaitsForItsTopicAndASetIsHonoured() throws Exception {
    KAFKA.createTopic(trial.topic("clicks"), 2);
    trial.click("a old 1");
    KsqlNode node =
        trial.start(
            CLICKS
                + "ASSERT TOPIC '$gate' WITH (PARTITIONS = 2) TIMEOUT 60 SECONDS;"
                + "ASSERT NOT EXISTS TOPIC '$absent'; SET 'auto.offset.reset' = 'latest';"
                + COPY);
    KAFKA.createTopic(trial.topic("gate"), 2);
    node.awaitReady(Duration.ofSeconds(90));

    trial.click("a new 2");

    trial.expectRows("COPY", "{'N':2}");
  }
}
