package io.ksqlnode.streams.aggregate;

import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.streams.memory.MemoryTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdlePartitionTest {
  @ParameterizedTest
  @CsvSource({
    "COUNT(*), TUMBLING (SIZE 1 SECOND)",
    "COUNT(DISTINCT n), TUMBLING (SIZE 1 SECOND)",
    "COUNT(*), SESSION (1 SECOND)"
  })
  void holdsNoWindowOpenAndLosesNoRowInSilence(String call, String window) {
    String select = "SELECT g, %s FROM events WINDOW %s GROUP BY g EMIT FINAL;";
    Run run = new Run(select.formatted(call, window), 2, Long.MAX_VALUE);
    run.append(0, 100, "a", "x,1");
    run.append(0, 9000, "a", "x,1");
    run.cluster.drain();
    assertThat(run.output()).isEmpty();

    run.settle();
    assertThat(run.rows()).containsExactly("1");

    run.append(1, 200, "b", "x,2");
    run.settle();
    assertThat(run.output()).hasSize(1);
    assertThat(run.deadLetters("reason")).containsExactly("late");
  }

  @Test
  void windowsCloseAfterARestartWithoutANewRow() {
    String select =
        "SELECT g, COUNT(*) FROM events WINDOW TUMBLING (SIZE 1 SECOND) GROUP BY g EMIT FINAL;";
    Run run = new Run(select, 2, Long.MAX_VALUE);
    run.append(0, 100, "a", "x,1");
    run.append(0, 9000, "a", "x,1");
    run.cluster.drain();

    run.cluster.tasks().forEach(MemoryTask::crash);
    run.settle();

    assertThat(run.rows()).containsExactly("1");
  }
}
