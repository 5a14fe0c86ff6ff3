package io.ksqlnode.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ksqlnode.deploy.cluster.TopicState;
import io.ksqlnode.deploy.diff.Change;
import io.ksqlnode.deploy.diff.Diff;
import io.ksqlnode.deploy.record.Course;
import io.ksqlnode.deploy.record.DeploymentRecord;
import io.ksqlnode.deploy.record.Item;
import io.ksqlnode.deploy.record.Offsets;
import io.ksqlnode.deploy.record.RecordFormatException;
import io.ksqlnode.deploy.record.Revision;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** record-1.jsonl is what format 1 wrote for before.sql. Every later version must agree with it. */
class StoredRecordTest {
  @Test
  void aRecordOfFormat1FindsItsFilesUnchanged() throws IOException {
    assertThat(Diff.of(planned().revisions(), stored(), old -> true))
        .hasSize(planned().program().queries().size())
        .allMatch(change -> change.kind() == Change.Kind.UNCHANGED);
  }

  @Test
  void itemsAreWrittenAsTheyWere() throws IOException {
    Offsets offsets = Offsets.of(Map.of(new TopicPartition("clicks", 1), 7L));
    Course course = new Course(Course.Phase.CATCHING_UP, offsets, offsets, Offsets.NONE);
    Map<String, TopicState> topics =
        Map.of("clicks", new TopicState("clicks", "an-id", 2, 1, Map.of()));
    Stream<Item> items =
        Stream.concat(
            planned().revisions().stream()
                .map(revision -> Item.of(revision.with(course).on(topics))),
            Rows.byMarker(planned().program()).keySet().stream()
                .map(row -> Item.ofRow(row, "an-id")));

    Sql.assertGolden(
        "record-1.jsonl",
        items.map(item -> new String(item.value(), UTF_8) + "\n").collect(joining()));
  }

  @Test
  void aStreamWithStateCanBePlannedAgainFromItsRecordAlone() throws IOException {
    List<Revision> drainable =
        stored().revisions().filter(r -> !r.definition().script().isEmpty()).toList();

    assertThat(drainable)
        .extracting(Revision::query)
        .containsExactlyInAnyOrder("CSAS_TITLED", "CSAS_PAIRS", "CSAS_BOTH_KINDS");
    for (Revision revision : drainable) {
      assertThat(Definitions.plan(revision.definition(), Sql.plan("").release()).revisions())
          .extracting(Revision::fingerprint)
          .contains(revision.fingerprint());
    }
  }

  @Test
  void noSecretIsRecorded() throws IOException {
    assertThat(Sql.golden("before.sql")).content().contains("hunter2");
    assertThat(planned().revisions())
        .noneMatch(revision -> new String(Item.of(revision).value(), UTF_8).contains("hunter2"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "[]", "not json", "{\"format\":1,\"revision\":{},\"row\":null}"})
  void aDamagedItemIsNamed(String value) {
    assertThatThrownBy(() -> Item.read(value.getBytes(UTF_8), "query/Q/1"))
        .isInstanceOf(RecordFormatException.class)
        .hasMessageContainingAll("query/Q/1", "damaged");
  }

  private static Planned planned() throws IOException {
    return Sql.plan(Files.readString(Sql.golden("before.sql")));
  }

  private static DeploymentRecord stored() throws IOException {
    return DeploymentRecord.of(
        Files.readAllLines(Sql.golden("record-1.jsonl")).stream()
            .map(line -> Item.read(line.getBytes(UTF_8), "in a file").revision())
            .filter(Objects::nonNull)
            .toList(),
        Map.of());
  }
}
