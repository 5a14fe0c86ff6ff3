package io.ksqlnode.streams.join;

import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.streams.flow.TaskContext;
import io.ksqlnode.streams.memory.MemoryTask;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

/** The bytes of docs/state-joins.md. The key "x" is 000178, and the foreign key "y" 000179. */
class JoinStateTest {
  private static final String PAIRS =
      "CREATE STREAM o AS SELECT a.k, a.id, b.id FROM a %s JOIN b WITHIN 1 SECOND GRACE PERIOD 3 SECONDS ON a.k = b.k;";

  @Test
  void rowsOfTwoTables() {
    JoinRun run =
        new JoinRun("CREATE TABLE o AS SELECT t.k, t.id, u.id FROM t JOIN u ON t.k = u.k;");
    run.send("t", new Line(7, "x", null, 1));
    run.send("u", new Line(8, "x", null, 2));

    assertThat(run.stored())
        .containsExactly(
            hex("join: 01 000178 = 01 0e 04 00017802"), hex("join: 02 000178 = 01 10 04 00017804"));
  }

  @Test
  void aBucketAndAnUnmatchedRow() {
    JoinRun run = new JoinRun(PAIRS.formatted("LEFT"));
    run.send("a", new Line(5_001, "x", null, 1));

    assertThat(run.stored())
        .containsExactly(
            hex("join: 01 0000000000000001 000178 = 01  00 07 924e0400017802 8927 8927  00 00"),
            hex("join: 03 0000000000002329 0000000000000000 = 01 a946 00 00 924e0400017802"),
            hex("join: 04 = 01 01"));
  }

  @Test
  void aForeignKeyThatHasChanged() {
    JoinRun run = new JoinRun("CREATE TABLE o AS SELECT t.k, u.id FROM t JOIN u ON t.g = u.k;");
    run.send("t", new Line(6, "x", "z", 1));
    run.send("t", new Line(7, "x", "y", 1));
    run.send("u", new Line(8, "y", null, 2));

    assertThat(run.stored())
        .containsExactlyInAnyOrder(
            hex("join.left: 01 000178 = 01 01 03 000179"),
            hex("join.left: 02 = 01 02"),
            hex("join: 01 000179 000178 = 01 01 0e 05 0001780179"),
            hex("join: 02 000179 = 01 10 04 00017904"),
            hex("join.results: 01 000178 = 01 02 00"));
    assertThat(run.exchanges()).containsExactly("join.left", "join.right", "join.results");
  }

  @Test
  void aBacklogThatWaitedForItsTableGoesOverSeveralCommits() {
    String sql = "CREATE STREAM o AS SELECT a.k, p.id FROM a JOIN p ON a.k = p.k;";
    JoinRun run = new JoinRun(sql, new Random(1), source -> 1, 100_000, Map.of());
    run.append("p", new Line(0, "x", null, 1));
    for (int i = 0; i < 1_000; i++) {
      run.append("a", new Line(i, "x", null, i));
    }
    var task = run.cluster.tasks().get(0);
    task.read("a", 1_000);
    task.commit();

    task.read("p", 1);
    task.commit();
    assertThat(run.results()).hasSize(100);

    task.crash();
    run.cluster.drain();
    assertThat(run.results()).hasSize(1_000);
  }

  @Test
  void anOvertakenResultDoesNotBringBackADeletedRow() {
    String sql = "CREATE TABLE o AS SELECT t.k, u.id FROM t LEFT JOIN u ON t.g = u.k;";
    JoinRun run =
        new JoinRun(sql, new Random(1), source -> source.equals("u") ? 2 : 1, 0, Map.of());
    for (int i = 0; i < 20; i++) {
      run.append("t", new Line(0, "x" + i, "from" + i, 1));
      run.append("t", new Line(0, "x" + i, "to" + i, 1));
      run.append("t", new Line(0, "x" + i, null, null));
    }

    // One joining task answers everything before the other starts.
    run.cluster.drain();

    assertThat(run.table()).isEmpty();
    assertThat(run.stored()).containsExactly(hex("join.left: 02 = 01 28"));
  }

  @Test
  void aHotKeysPagesAreWrittenOnceAndFoundAfterARestart() {
    JoinRun run = new JoinRun(PAIRS.formatted("INNER"));
    IntStream.range(0, 1_000).forEach(i -> run.append("a", new Line(i * 7L % 4_000, "x", null, i)));
    run.cluster.drain();
    List<String> pages =
        run.stored().stream().filter(entry -> entry.startsWith("join:02")).toList();
    run.cluster.tasks().forEach(MemoryTask::crash);

    run.send("b", new Line(2_000, "x", null, -1));

    assertThat(pages)
        .hasSize(3)
        .first()
        .asString()
        .startsWith(hex("join: 02 0000000000000000 000178 00 00 = 01 fe0f 00 04 00017800"));
    assertThat(run.stored()).containsAll(pages);
    assertThat(run.results())
        .containsExactlyElementsOf(
            IntStream.range(0, 1_000)
                .filter(i -> Math.abs(i * 7 % 4_000 - 2_000) <= 1_000)
                .boxed()
                .sorted(Comparator.comparing(i -> i * 7 % 4_000))
                .map(i -> i + ",-1")
                .toList());

    run.send("b", new Line(20_000, "y", null, -1));
    assertThat(run.stored()).hasSize(1);
  }

  @Test
  void sidesMoveOnlyIfTheyMayLieApart() {
    String sql =
        "CREATE STREAM o AS SELECT t.k, a.id FROM a JOIN t ON %s = t.k JOIN u ON t.k = u.k;";

    assertThat(new JoinRun(sql.formatted("a.k")).exchanges()).isEmpty();
    assertThat(new JoinRun(sql.formatted("a.g")).exchanges())
        .containsExactlyInAnyOrder("join.left", "join.right", "join-u.right");
  }

  @Test
  void aRowTooLargeToStoreIsADeadLetter() {
    JoinRun run =
        new JoinRun("CREATE STREAM o AS SELECT a.k, LEN(t.g + a.g) FROM a JOIN t ON a.k = t.k;");
    run.send("t", new Line(1, "x", "g".repeat(TaskContext.MAX_STATE_BYTES), 1));

    assertThat(run.deadLetters("reason")).containsExactly("unwritable");
    assertThat(run.stored()).isEmpty();
  }

  @Test
  void aNewRevisionWritesOnlyWhatTheOldOneCouldNot() {
    Map<TopicPartition, Long> handOver =
        Map.of(new TopicPartition("a", 0), 3L, new TopicPartition("b", 0), 1L);
    JoinRun run = new JoinRun(PAIRS.formatted("LEFT"), new Random(1), source -> 1, 0, handOver);
    run.send("a", new Line(0, "closed before", null, 1));
    run.send("a", new Line(9_000, "x", null, 2));
    run.send("a", new Line(9_000, "still open", null, 3));
    run.send("b", new Line(9_000, "x", null, 4));

    run.send("b", new Line(9_500, "x", null, 5));
    run.send("b", new Line(20_000, "y", null, 6));

    assertThat(run.results()).containsExactly("2,5", "3,");
  }

  private static String hex(String spaced) {
    return spaced.replace(" ", "");
  }
}
