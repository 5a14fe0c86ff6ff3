package io.ksqlnode.streams.aggregate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.node.Compilation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random rows, commits and crashes must leave what a naive batch computation gives. */
class AggregatePropertyTest {
  private static final int RUNS = 8;
  private static final int ROWS = 240;
  private static final int PARTITIONS = 3;
  private static final String END = "end";

  private record Input(int partition, long offset, long time, String group, @Nullable Integer n) {
    String value() {
      return group + "," + (n == null ? "" : n);
    }
  }

  /** The rows of one result. */
  private record Bucket(String group, long start, long end, List<Input> rows) {}

  private record Window(boolean session, long size, long advance, long grace) {
    String sql() {
      String shape =
          session
              ? "SESSION (%1$d MILLISECONDS"
              : size == advance
                  ? "TUMBLING (SIZE %1$d MILLISECONDS"
                  : "HOPPING (SIZE %1$d MILLISECONDS, ADVANCE BY %2$d MILLISECONDS";
      return ("WINDOW " + shape + ", GRACE PERIOD %3$d MILLISECONDS)")
          .formatted(size, advance, grace);
    }
  }

  /**
   * A query.
   *
   * @param byKey whether it groups by the source's key, and so moves no row
   * @param commutative whether it may be pre-aggregated
   */
  record Scenario(@Nullable Window window, boolean emitsFinal, boolean byKey, boolean commutative) {
    String sql() {
      return "SELECT %1$s, AS_VALUE(%1$s), %2$s COUNT(*), SUM(n), MAX(n), %3$s FROM events %4$s"
              .formatted(
                  byKey ? "k" : "g",
                  window == null ? "" : "WINDOWSTART AS s, WINDOWEND AS e,",
                  commutative ? "COUNT_DISTINCT(n)" : "COUNT(DISTINCT n)",
                  window == null ? "" : window.sql())
              .replace(" FROM", ordered() ? ", LATEST_BY_OFFSET(n) FROM" : " FROM")
          + (byKey ? " GROUP BY k" : " GROUP BY g")
          + (emitsFinal ? " EMIT FINAL;" : ";");
    }

    boolean ordered() {
      return byKey && !commutative;
    }

    String row(Bucket bucket) {
      List<Integer> values =
          bucket.rows().stream()
              .sorted(Comparator.comparingLong(Input::offset))
              .map(Input::n)
              .filter(Objects::nonNull)
              .toList();
      IntSummaryStatistics all = values.stream().mapToInt(n -> n).summaryStatistics();
      return bucket.group()
          + (window == null ? "" : "," + bucket.start() + "," + bucket.end())
          + ("," + bucket.rows().size() + "," + all.getSum())
          + ("," + (values.isEmpty() ? "" : all.getMax()) + "," + Set.copyOf(values).size())
          + (ordered() ? "," + (values.isEmpty() ? "" : values.get(values.size() - 1)) : "");
    }
  }

  static List<Scenario> scenarios() {
    List<Window> windows =
        List.of(
            new Window(false, 20, 20, 5),
            new Window(false, 25, 10, 0),
            new Window(true, 6, 6, 4),
            new Window(true, 3, 3, 400));
    List<Scenario> scenarios = new ArrayList<>();
    for (boolean byKey : List.of(true, false)) {
      for (boolean commutative : List.of(true, false)) {
        scenarios.add(new Scenario(null, false, byKey, commutative));
        for (Window window : windows) {
          scenarios.add(new Scenario(window, false, byKey, commutative));
          scenarios.add(new Scenario(window, true, byKey, commutative));
        }
      }
    }
    return scenarios;
  }

  @ParameterizedTest
  @MethodSource("scenarios")
  void aggregatesAStream(Scenario scenario) {
    Compilation compilation = Run.compile(scenario.sql());
    for (int seed = 0; seed < RUNS; seed++) {
      Random random = new Random(seed * 7919L);
      Run run = new Run(compilation, PARTITIONS, seed % 2 == 0 ? Long.MAX_VALUE : 2_000);
      List<Input> inputs = inputs(scenario, random);
      inputs.forEach(in -> run.append(in.partition(), in.time(), in.group(), in.value()));
      for (int partition = 0; partition < PARTITIONS; partition++) {
        run.append(partition, 1_000_000, END, END + ",0");
      }
      run.shake(random);

      Batch expected = new Batch(scenario.window());
      inputs.forEach(expected::add);
      assertThat(run.rows().stream().filter(row -> !row.startsWith(END)))
          .as("seed %d", seed)
          .containsExactlyInAnyOrderElementsOf(
              expected.buckets.stream().map(scenario::row).toList());
      assertThat(run.deadLetters("reason", "partition", "offset"))
          .as("seed %d", seed)
          .containsExactlyInAnyOrderElementsOf(expected.deadLetters);
      if (scenario.emitsFinal()) {
        assertThat(run.output()).hasSameSizeAs(expected.buckets);
      }
      if (scenario.window() != null) {
        assertThat(run.stored())
            .allMatch(kept -> new String(kept.getKey(), ISO_8859_1).contains(END));
      }
    }
  }

  private static List<Input> inputs(Scenario scenario, Random random) {
    Window window = scenario.window();
    // Whether a session takes an old row depends on its other rows, and so on their order.
    boolean mayBeLate = window == null || !window.session() || scenario.byKey();
    long disorder = window == null ? 0 : window.grace() + (mayBeLate ? 40 : 0);
    long[] offsets = new long[PARTITIONS];
    long[] clocks = new long[PARTITIONS];
    List<Input> inputs = new ArrayList<>();
    for (int i = 0; i < ROWS; i++) {
      int group = random.nextInt(scenario.byKey() ? 5 : 6);
      int partition = scenario.byKey() ? group % PARTITIONS : random.nextInt(PARTITIONS);
      clocks[partition] += random.nextInt(4 + 4 * partition);
      long time =
          Math.max(0, clocks[partition] - random.nextLong(1 + random.nextLong(disorder + 1)));
      Integer n = random.nextInt(6) == 0 ? null : random.nextInt(9) - 3;
      inputs.add(
          new Input(partition, offsets[partition]++, time, group == 5 ? "" : "g" + group, n));
    }
    return inputs;
  }

  /** The definition: every bucket with all its rows, and nothing ever freed. */
  private static final class Batch {
    final List<Bucket> buckets = new ArrayList<>();
    final List<String> deadLetters = new ArrayList<>();
    private final long[] clocks = new long[PARTITIONS];
    private final @Nullable Window window;

    Batch(@Nullable Window window) {
      this.window = window;
    }

    void add(Input row) {
      String place = " " + row.partition() + " " + row.offset();
      if (row.group().isEmpty()) {
        deadLetters.add("null-key" + place);
      } else if (window == null) {
        bucket(row, 0, 0).rows().add(row);
      } else {
        long clock = Math.max(clocks[row.partition()], row.time());
        clocks[row.partition()] = clock;
        if (!(window.session()
            ? addToSession(row, clock, window)
            : addToWindows(row, clock, window))) {
          deadLetters.add("late" + place);
        }
      }
    }

    private boolean addToWindows(Input row, long clock, Window window) {
      boolean onTime = true;
      for (long start = 0; start <= row.time(); start += window.advance()) {
        long end = start + window.size();
        if (row.time() < end && clock < end + window.grace()) {
          bucket(row, start, end).rows().add(row);
        } else if (row.time() < end) {
          onTime = false;
        }
      }
      return onTime;
    }

    private boolean addToSession(Input row, long clock, Window window) {
      long open = clock - window.grace() - window.size();
      List<Bucket> near =
          buckets.stream()
              .filter(other -> other.group().equals(row.group()) && other.end() >= open)
              .filter(other -> other.start() - window.size() <= row.time())
              .filter(other -> row.time() <= other.end() + window.size())
              .toList();
      if (near.isEmpty() && row.time() < open) {
        return false;
      }
      List<Input> rows = new ArrayList<>(List.of(row));
      near.forEach(other -> rows.addAll(other.rows()));
      buckets.removeAll(near);
      rows.sort(Comparator.comparingLong(Input::time));
      buckets.add(
          new Bucket(row.group(), rows.get(0).time(), rows.get(rows.size() - 1).time(), rows));
      return true;
    }

    private Bucket bucket(Input row, long start, long end) {
      for (Bucket bucket : buckets) {
        if (bucket.group().equals(row.group()) && bucket.start() == start) {
          return bucket;
        }
      }
      buckets.add(new Bucket(row.group(), start, end, new ArrayList<>()));
      return buckets.get(buckets.size() - 1);
    }
  }

  @Test
  void aggregatesATable() {
    Compilation compilation =
        Run.compile(
            "SELECT g, AS_VALUE(g), COUNT(*), SUM(n), COUNT(DISTINCT n) FROM people"
                + " WHERE n <> 0 GROUP BY g HAVING COUNT(*) > 0;");
    for (int seed = 0; seed < 4 * RUNS; seed++) {
      Random random = new Random(seed * 7919L);
      Run run = new Run(compilation, PARTITIONS, seed % 2 == 0 ? Long.MAX_VALUE : 2_000);
      Map<Integer, Input> table = new HashMap<>();
      for (int i = 0; i < ROWS; i++) {
        int key = random.nextInt(20);
        String group = random.nextInt(8) == 0 ? "" : "g" + random.nextInt(6);
        Input row =
            new Input(key % PARTITIONS, i, random.nextInt(99), group, random.nextInt(5) - 1);
        boolean deleted = random.nextInt(4) == 0;
        run.append(row.partition(), row.time(), "k" + key, deleted ? null : row.value());
        table.compute(key, (unused, last) -> deleted ? null : row);
      }
      run.shake(random);
      assertThat(run.rows()).as("seed %d", seed).containsExactlyInAnyOrderElementsOf(totals(table));
    }
  }

  private static List<String> totals(Map<Integer, Input> table) {
    Map<String, List<Integer>> groups = new HashMap<>();
    for (Input row : table.values()) {
      int n = Objects.requireNonNull(row.n());
      if (n != 0 && !row.group().isEmpty()) {
        groups.computeIfAbsent(row.group(), unused -> new ArrayList<>()).add(n);
      }
    }
    List<String> rows = new ArrayList<>();
    groups.forEach(
        (group, values) -> {
          int sum = values.stream().mapToInt(n -> n).sum();
          rows.add(group + "," + values.size() + "," + sum + "," + Set.copyOf(values).size());
        });
    return rows;
  }
}
