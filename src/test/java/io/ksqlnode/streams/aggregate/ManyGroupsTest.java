package io.ksqlnode.streams.aggregate;

import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.streams.memory.MemoryTask;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Enough groups for rows to be looked ahead of, and for the cache to fill within one batch. */
class ManyGroupsTest {
  private static final int GROUPS = 5_003;
  private static final int ROUNDS = 3;

  @ParameterizedTest
  @ValueSource(strings = {"", "WINDOW TUMBLING (SIZE 1 HOUR)", "WINDOW SESSION (1 HOUR)"})
  void everyRowCountsOnceAndInOrder(String window) {
    String select =
        "SELECT k, AS_VALUE(k), COUNT(*), LATEST_BY_OFFSET(n) FROM events %s GROUP BY k;";
    Run run = new Run(select.formatted(window), 1, 1 << 20);
    for (int i = 0; i < GROUPS * ROUNDS; i++) {
      run.append(0, i, "k" + i % GROUPS, "x," + i / GROUPS);
    }
    MemoryTask task = run.cluster.tasks().get(0);
    task.read(task.inputs().get(0), Integer.MAX_VALUE);
    assertThat(run.stored()).as("what has left the cache").hasSizeGreaterThanOrEqualTo(GROUPS);
    task.commit();

    assertThat(Set.copyOf(run.rows()))
        .isEqualTo(
            IntStream.range(0, GROUPS).mapToObj(i -> "k" + i + ",3,2").collect(Collectors.toSet()));
  }
}
