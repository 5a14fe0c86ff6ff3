package io.ksqlnode.streams.aggregate;

import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.streams.memory.MemoryTask;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The bytes of docs/state-aggregates.md. Every row here has the key "a", which is 000161. */
class StoredStateTest {
  private static final HexFormat HEX = HexFormat.of();

  @Test
  void aGroupAndADistinctValue() {
    Run run = run("SELECT k, SUM(n), COUNT(DISTINCT n) FROM events GROUP BY k;", 7);
    assertThat(entries(run))
        .containsExactly(hex("01 000161 = 01 07 0600 02"), hex("02 01000161 00 01 0106 = 01 01"));
  }

  @Test
  void aWindow() {
    Run run =
        run("SELECT k, COUNT(*) FROM events WINDOW TUMBLING (SIZE 1 SECOND) GROUP BY k;", 1001);
    assertThat(entries(run)).containsExactly(hex("01 00000000000003e8 000161 = 01 e907 02"));
  }

  @Test
  void sessionsWithAPageAndATimer() {
    String select = "SELECT k, COUNT(*) FROM events WINDOW SESSION (1 MILLISECOND) GROUP BY k;";
    Run run = run(select, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 21);
    assertThat(entries(run))
        .containsExactly(
            hex("01 000161 = 01 0b 02 00 01 10 02 12080002 03090104"),
            hex(
                "03 01000161 00 = 01 00 08 02000002 02010002 02020002 02030002"
                    + " 02040002 02050002 02060002 02070002"),
            hex("04 0000000000000002 01000161 = 01"));
  }

  @Test
  void aRowOfATable() {
    Run run = run("SELECT g, SUM(n) FROM people GROUP BY g;", 7);
    assertThat(entries(run))
        .containsExactly(hex("01 000161 = 01 04 00017806"), hex("01 000178 = 01 07 0600"));
  }

  @Test
  void aClockBehindARepartition() {
    String joined = "events e LEFT JOIN people p ON e.g = p.k";
    Run run =
        run("SELECT e.k, SUM(e.n) FROM " + joined + " WINDOW SESSION (1 DAY) GROUP BY e.k;", 7);
    assertThat(entries(run)).contains(hex("01 00 00 = 01 07"));
  }

  @Test
  void aRepartitionedRow() {
    Run run =
        run("SELECT g, LATEST_BY_OFFSET(n) FROM events WINDOW SESSION (1 SECOND) GROUP BY g;", 7);
    assertThat(HEX.formatHex(run.exchanged().get(0))).contains(hex("07 000000 00 0178 01 06"));
  }

  @Test
  void aRepartitionedPartial() {
    Run run = run("SELECT g, SUM(n) FROM events WINDOW TUMBLING (SIZE 1 SECOND) GROUP BY g;", 7);
    assertThat(HEX.formatHex(run.exchanged().get(0))).contains(hex("07 00 0178 00 04 01070600"));
  }

  @Test
  void aLargeGroupLiesInPiecesThatGoWhenItShrinks() {
    Run run =
        new Run(
            "SELECT k, LEN(LATEST_BY_OFFSET(g)), LEN(MIN(g)) FROM events GROUP BY k;",
            1,
            Long.MAX_VALUE);
    run.append(0, 7, "a", "z".repeat(700_000) + ",3");
    run.cluster.drain();
    assertThat(entries(run))
        .satisfiesExactly(
            head -> assertThat(head).isEqualTo(hex("01 000161 = 00 03")),
            piece -> assertThat(piece).startsWith(hex("05 01000161 00 = 01 07")),
            piece -> assertThat(piece).startsWith(hex("05 01000161 01 = 7a")),
            piece -> assertThat(piece).startsWith(hex("05 01000161 02 = 7a")));
    assertThat(run.stored()).allMatch(entry -> entry.getValue().length <= 500_000);

    run.cluster.tasks().forEach(MemoryTask::crash);
    run.append(0, 8, "a", ",3");
    run.cluster.drain();
    assertThat(run.rows()).containsExactly("700000,700000");

    run.append(0, 9, "a", "x,3");
    run.cluster.drain();
    assertThat(entries(run)).containsExactly(hex("01 000161 = 01 09 00010178 010178"));
  }

  private static Run run(String select, long... times) {
    Run run = new Run(select, 1, Long.MAX_VALUE);
    for (long time : times) {
      run.append(0, time, "a", "x,3");
    }
    run.cluster.drain();
    return run;
  }

  private static List<String> entries(Run run) {
    return run.stored().stream()
        .map(entry -> HEX.formatHex(entry.getKey()) + "=" + HEX.formatHex(entry.getValue()))
        .toList();
  }

  private static String hex(String spaced) {
    return spaced.replace(" ", "");
  }
}
