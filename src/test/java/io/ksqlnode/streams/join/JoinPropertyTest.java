package io.ksqlnode.streams.join;

import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.plan.node.Join.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Random rows, partitions, commits and crashes must leave what a naive batch computation gives. */
@PropertyDefaults(tries = 12, shrinking = ShrinkingMode.OFF, generation = GenerationMode.RANDOMIZED)
class JoinPropertyTest {
  private static final int ROWS = 80;
  private static final long END = 1_000_000;

  /** The columns that two sides, {@code l} and {@code r}, are joined on, and perhaps more. */
  enum On {
    KEYS("k", "k", false),
    KEYS_AND_MORE("k", "k", true),
    VALUE_AND_KEY("g", "k", false),
    VALUE_AND_KEY_AND_MORE("g", "k", true);

    final String left;
    final String right;
    final boolean more;

    On(String left, String right, boolean more) {
      this.left = left;
      this.right = right;
      this.more = more;
    }

    String sql() {
      return "ON l." + left + " = r." + right + (more ? " AND (l.id + r.id) % 3 <> 0" : "");
    }

    boolean holds(Line l, Line r) {
      return r.column(right).equals(l.column(left)) && !(more && (l.id() + r.id()) % 3 == 0);
    }
  }

  @Property(seed = "1", tries = 40)
  void streamsThatAreOutOfOrderWithinTheGrace(
      @ForAll long seed, @ForAll Type type, @ForAll On on, @ForAll boolean self) {
    JoinRun run = JoinRun.random(ofStreams(type, on, self ? "a" : "b"), seed);
    List<Line> lefts = run.fill("a", ROWS, 1_000);
    List<Line> rights = self ? lefts : run.fill("b", ROWS, 1_000);
    IntStream.range(0, 20).forEach(i -> run.append("a", new Line(END, "end" + i, "end" + i, -1)));

    run.shake();

    assertThat(run.results().stream().filter(result -> !result.contains("-1")))
        .containsExactlyInAnyOrderElementsOf(join(lefts, rights, type, inWindow(on)));
    assertThat(run.deadLetters("error")).isEmpty();
    assertThat(run.stored())
        .as("rows of the keys k0 to k6")
        .noneMatch(entry -> entry.matches(".*026b3[0-6].*"));
  }

  @Property(seed = "1")
  void aPairIsMissedOnlyIfOneOfItsRowsIsADeadLetter(@ForAll long seed, @ForAll On on) {
    JoinRun run = JoinRun.random(ofStreams(Type.INNER, on, "b"), seed);
    List<Line> lefts = run.fill("a", ROWS, 4_000);
    List<Line> rights = run.fill("b", ROWS, 4_000);

    run.shake();

    List<String> late = run.deadLetters("topic", "partition", "offset");
    List<Line> timelyLefts = without(late, "a", lefts, run);
    List<Line> timelyRights = without(late, "b", rights, run);
    assertThat(run.deadLetters("reason")).containsOnly("late");
    assertThat(run.results())
        .doesNotHaveDuplicates()
        .isSubsetOf(join(lefts, rights, Type.INNER, inWindow(on)))
        .containsAll(join(timelyLefts, timelyRights, Type.INNER, inWindow(on)));
  }

  @Property(seed = "1")
  void aStreamSeesATableAsOfItsTimeOrWholeIfPreloaded(
      @ForAll long seed, @ForAll boolean outer, @ForAll On on, @ForAll boolean preload) {
    Type type = outer ? Type.LEFT : Type.INNER;
    String table = preload ? "p" : "t";
    JoinRun run =
        JoinRun.random(
            "CREATE STREAM o AS SELECT r.k, l.id, r.id FROM a l %s JOIN %s r %s;"
                .formatted(type, table, on.sql()),
            seed);
    List<Line> stream = run.fill("a", ROWS, 0);
    List<Line> updates = run.fill(table, ROWS, 0);

    run.shake();

    List<String> expected = new ArrayList<>();
    for (Line line : stream) {
      List<Line> rows = List.copyOf(Line.tableAt(updates, preload ? END : line.time()).values());
      expected.addAll(join(List.of(line), rows, type, on::holds));
    }
    assertThat(run.results()).containsExactlyInAnyOrderElementsOf(expected);
  }

  @Property(seed = "1", tries = 40)
  void tablesOnPrimaryOrForeignKeys(@ForAll long seed, @ForAll Type wanted, @ForAll On on) {
    boolean possible = on == On.KEYS || (on == On.KEYS_AND_MORE && wanted == Type.RIGHT);
    Type type = wanted.keepsRight() && !possible ? Type.LEFT : wanted;
    String key = type == Type.FULL ? "ROWKEY" : "l.k";
    JoinRun run =
        JoinRun.random(
            "CREATE TABLE o AS SELECT %s, l.id, r.id FROM t l %s JOIN u r %s;"
                .formatted(key, type, on.sql()),
            seed);
    List<Line> lefts = List.copyOf(Line.tableAt(run.fill("t", ROWS, 2_000), END).values());
    List<Line> rights = List.copyOf(Line.tableAt(run.fill("u", ROWS / 2, 2_000), END).values());

    run.shake();
    assertThat(run.table().values())
        .containsExactlyInAnyOrderElementsOf(join(lefts, rights, type, on::holds));

    run.fill("t", ROWS, 2_000);
    for (int i = 0; i < 6; i++) {
      run.append("t", new Line(0, "k" + i, null, null));
      run.append("u", new Line(0, "k" + i, null, null));
    }
    run.shake();
    assertThat(run.table()).isEmpty();
    assertThat(run.stored()).as("all but counters").allMatch(entry -> entry.contains(":02="));
  }

  @Property(seed = "1")
  void aStreamAndTwoTables(@ForAll long seed, @ForAll boolean byKey) {
    String sql =
        "CREATE STREAM o AS SELECT u.k, a.id, t.id, u.id FROM a JOIN t ON a.g = t.k LEFT JOIN u ON %s = u.k;";
    JoinRun run = JoinRun.random(sql.formatted(byKey ? "t.k" : "t.g"), seed);
    List<Line> stream = run.fill("a", ROWS, 0);
    List<Line> first = run.fill("t", ROWS, 0);
    List<Line> second = run.fill("u", ROWS, 0);

    run.shake();

    List<String> expected = new ArrayList<>();
    for (Line line : stream) {
      Line t = Line.tableAt(first, line.time()).get(line.g());
      if (t != null) {
        expected.add(
            Line.ids(line, t, Line.tableAt(second, line.time()).get(byKey ? t.k() : t.g())));
      }
    }
    assertThat(run.results()).containsExactlyInAnyOrderElementsOf(expected);
  }

  @Property(seed = "1")
  void aForeignKeyAndThenAnAggregate(@ForAll long seed) {
    JoinRun run =
        JoinRun.random(
            """
            CREATE TABLE o AS SELECT t.k, u.id, c.n FROM t JOIN u ON t.g = u.k
              JOIN (SELECT g, COUNT(*) AS n FROM a GROUP BY g) c ON t.k = c.g;
            """,
            seed);
    Map<String, Line> lefts = Line.tableAt(run.fill("t", ROWS, 0), END);
    Map<String, Line> rights = Line.tableAt(run.fill("u", ROWS, 0), END);
    List<Line> stream = run.fill("a", ROWS, 0);

    run.shake();

    Map<String, String> expected = new HashMap<>();
    for (Line left : lefts.values()) {
      long count = stream.stream().filter(line -> left.k().equals(line.g())).count();
      if (count > 0 && rights.containsKey(left.g())) {
        expected.put(left.k(), rights.get(left.g()).id() + "," + count);
      }
    }
    assertThat(run.table()).isEqualTo(expected);
  }

  @Property(seed = "1")
  void aUnionHasEachRowOfEachInput(@ForAll long seed) {
    JoinRun run =
        JoinRun.random(
            "CREATE STREAM o AS SELECT k, id FROM a UNION ALL SELECT k, id FROM b UNION ALL SELECT k, id FROM a;",
            seed);
    List<Line> twice = run.fill("a", ROWS, 1_000);
    List<Line> once = run.fill("b", ROWS, 1_000);

    run.shake();

    assertThat(run.results())
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(twice, once, twice).flatMap(List::stream).map(Line::ids).toList());
  }

  private static String ofStreams(Type type, On on, String right) {
    return """
        CREATE STREAM o AS SELECT %s, l.id, r.id FROM a l %s JOIN %s r
          WITHIN (300 MILLISECONDS, 700 MILLISECONDS) GRACE PERIOD 1 SECOND %s;
        """
        .formatted(type == Type.FULL ? "ROWKEY" : "r.k", type, right, on.sql());
  }

  private static BiPredicate<Line, Line> inWindow(On on) {
    return (l, r) -> on.holds(l, r) && r.time() >= l.time() - 300 && r.time() <= l.time() + 700;
  }

  private static List<String> join(
      List<Line> lefts, List<Line> rights, Type type, BiPredicate<Line, Line> matches) {
    List<String> results = new ArrayList<>();
    for (Line left : lefts) {
      rights.stream()
          .filter(right -> matches.test(left, right))
          .forEach(right -> results.add(Line.ids(left, right)));
      if (type.keepsLeft() && rights.stream().noneMatch(right -> matches.test(left, right))) {
        results.add(Line.ids(left, null));
      }
    }
    for (Line right : rights) {
      if (type.keepsRight() && lefts.stream().noneMatch(left -> matches.test(left, right))) {
        results.add(Line.ids(null, right));
      }
    }
    return results;
  }

  /** The lines of a topic, but for those at these coordinates. */
  private static List<Line> without(
      List<String> coordinates, String topic, List<Line> lines, JoinRun run) {
    List<ConsumerRecord<byte[], byte[]>> records = run.cluster.topics().records(topic);
    return IntStream.range(0, lines.size())
        .filter(
            i ->
                !coordinates.contains(
                    topic + " " + records.get(i).partition() + " " + records.get(i).offset()))
        .mapToObj(lines::get)
        .toList();
  }
}
