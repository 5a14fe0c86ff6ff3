package io.ksqlnode.deploy;

import static io.ksqlnode.local.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.KsqlNode;
import io.ksqlnode.deploy.cluster.Groups;
import io.ksqlnode.deploy.record.RecordTopic;
import io.ksqlnode.local.Eventually;
import io.ksqlnode.local.TestKafka;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.junit.jupiter.api.Test;

class PruneAndAdoptIT extends OnBroker {
  @Test
  void pruneDeletesOnlyWhatIsRemovedAndStopped() throws Exception {
    KsqlNode old = trial.deploy(CLICKS + COPY + TOTALS);
    trial.click("a home 1");
    trial.expectTable("TOTALS", "home=1");
    String group = trial.group("CTAS_TOTALS");
    String lookAlike = group + "-other-aggregate-changelog";
    KAFKA.createTopic(lookAlike, 1);
    trial.start(CLICKS + COPY).awaitReady(Duration.ofSeconds(90));
    List<String> before = trial.topics();

    assertThat(trial.run(CLICKS + COPY, "prune", "--yes").output())
        .contains("a node still runs it");
    old.close();
    assertThat(trial.run(CLICKS + TOTALS, "prune", "--yes").output()).contains("the files have it");
    assertThat(trial.run(CLICKS + COPY, "prune").output())
        .contains(
            "group " + group, "topic " + group + "-aggregate-changelog", "local state", "--yes")
        .doesNotContain("CSAS_COPY", lookAlike);
    assertThat(trial.topics()).isEqualTo(before);

    assertThat(trial.run(CLICKS + COPY, "prune", "--yes").code()).isZero();

    List<String> left = before.stream().filter(t -> !t.startsWith(group + "-aggregate-")).toList();
    eventually(() -> assertThat(trial.topics()).isEqualTo(left).hasSize(before.size() - 2));
    assertThat(new Groups(KAFKA.admin()).names()).doesNotContain(group);
    assertThat(trial.run(CLICKS + COPY, "prune").output())
        .isEqualToIgnoringNewLines("Nothing to prune");
    assertThat(trial.run(CLICKS + COPY + TOTALS, "plan").output()).contains("its state was pruned");
    trial.click("b home 1");
    trial.deploy(CLICKS + COPY + revised(TOTALS, 2));
    trial.expectTable("TOTALS", "home=2");
  }

  @Test
  void adoptCarriesOnAStreamAndRebuildsATable() throws Exception {
    String sql = CLICKS + COPY + TOTALS + "INSERT INTO copy SELECT id, -n AS n FROM clicks;";
    leaveBehindKsqlDb();
    commit("INSERTQUERY_5", 2);

    Trial.Result shown = trial.run(sql, "adopt");
    assertThat(shown.output())
        .contains(group("CSAS_COPY_1"), group("INSERTQUERY_5"), "is rebuilt", "--yes");
    assertThat(trial.topics()).doesNotContain(RecordTopic.name(trial.service));

    assertThat(trial.run(sql, "adopt", "--yes").code()).isZero();
    assertThat(trial.run(sql, "adopt", "--yes").output()).contains("is deployed already");
    Trial.awaitRebuilt(trial.deploy(sql), "CTAS_TOTALS");

    trial.expectRows("COPY", "{'N':1}", "{'N':2}", "{'N':3}", "{'N':-3}");
    trial.expectTable("TOTALS", "home=3");
  }

  @Test
  void adoptRefusesAGroupThatIsAmbiguousOrActive() throws Exception {
    leaveBehindKsqlDb();
    commit("CSAS_COPY_7", 2);

    Trial.Result ambiguous = trial.run(CLICKS + COPY, "adopt", "--yes");
    assertThat(ambiguous.code()).isEqualTo(3);
    assertThat(ambiguous.output())
        .contains("ambiguous", group("CSAS_COPY_1"), group("CSAS_COPY_7"));
    assertThat(trial.run(CLICKS + COPY, "adopt", "--group", "CSAS_COPY=CSAS_COPY_7").output())
        .contains("1 records behind");

    Map<String, Object> config =
        Map.of("bootstrap.servers", KAFKA.bootstrapServers(), "group.id", group("CTAS_TOTALS_3"));
    try (KafkaConsumer<byte[], byte[]> member =
        new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer())) {
      member.subscribe(List.of(trial.topic("clicks")));
      Eventually.until(
          "it is a member",
          () -> member.poll(Duration.ofMillis(50)).count() >= 0 && !member.assignment().isEmpty());
      Trial.Result active = trial.run(CLICKS + TOTALS, "adopt", "--yes");
      assertThat(active.code()).isEqualTo(3);
      assertThat(active.output()).contains("is active");
    }
    assertThat(trial.topics()).doesNotContain(RecordTopic.name(trial.service));
  }

  /** The topics and groups of a ksqlDB that had read one of three clicks. */
  private void leaveBehindKsqlDb() {
    List.of("clicks", "COPY", "TOTALS").forEach(name -> KAFKA.createTopic(trial.topic(name), 1));
    trial.click("a home 1", "a home 2", "a home 3");
    KAFKA.send(trial.topic("COPY"), "a", "{\"N\":1}");
    KAFKA.send(trial.topic("TOTALS"), "home", "{\"TOTAL\":1}");
    KAFKA.send(trial.topic("TOTALS"), "stale", "{\"TOTAL\":9}");
    commit("CSAS_COPY_1", 1);
    commit("CTAS_TOTALS_3", 1);
  }

  private void commit(String query, long offset) {
    Map<TopicPartition, OffsetAndMetadata> offsets =
        Map.of(new TopicPartition(trial.topic("clicks"), 0), new OffsetAndMetadata(offset));
    TestKafka.get(KAFKA.admin().alterConsumerGroupOffsets(group(query), offsets).all());
  }

  private String group(String query) {
    return "_confluent-ksql-" + trial.service + "query_" + query;
  }
}
