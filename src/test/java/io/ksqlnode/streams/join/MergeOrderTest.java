package io.ksqlnode.streams.join;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ksqlnode.streams.memory.MemoryTask;
import java.util.List;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;

/** Orders of reads, commits and crashes that a merge must not show in its results. */
class MergeOrderTest {
  private static final String REPARTITIONED =
      "CREATE STREAM o AS SELECT a.g, a.id, b.id FROM a LEFT JOIN b"
          + " WITHIN 1 SECOND GRACE PERIOD 1 SECOND ON a.g = b.g;";

  @Test
  void aReceiverThatIsBehindWaitsForWhatItHasNotRead() {
    JoinRun run = new JoinRun(REPARTITIONED);
    List<MemoryTask> senders = run.cluster.tasks().subList(0, 2);
    MemoryTask receiver = run.cluster.tasks().get(2);
    run.cluster.drain();
    for (int id = 1; id <= 3; id++) {
      appendPair(run, id);
      senders.forEach(MergeOrderTest::readAll);
    }

    readAll(receiver);

    assertThat(run.results()).containsExactly("1,1", "2,2", "3,3");
    assertThat(run.deadLetters("reason")).isEmpty();
  }

  @Test
  void whatASenderSaidBeforeARestartDoesNotCount() {
    JoinRun run = new JoinRun(REPARTITIONED);
    List<MemoryTask> tasks = run.cluster.tasks();
    tasks.subList(0, 2).forEach(MergeOrderTest::readAll);
    tasks.forEach(MemoryTask::crash);
    for (int id = 1; id <= 3; id++) {
      appendPair(run, id);
    }

    List.of(2, 0, 2, 1, 2).forEach(task -> readAll(tasks.get(task)));

    assertThat(run.results()).containsExactly("1,1", "2,2", "3,3");
    assertThat(run.deadLetters("reason")).isEmpty();
  }

  @Test
  void aSelfJoinReportsAnUnreadableRecordOnce() {
    JoinRun run =
        new JoinRun(
            "CREATE STREAM o AS SELECT x.k, x.id, y.id FROM a x JOIN a y WITHIN 1 SECOND ON x.k = y.k;");
    run.cluster.send(new ProducerRecord<>("a", "x".getBytes(UTF_8), "g,one".getBytes(UTF_8)));

    assertThat(run.deadLetters("reason", "offset")).containsExactly("unreadable 0");
  }

  @Test
  void aTaskRefusesAPartitionThatItsQueryDoesNotKnow() {
    MemoryTask task = new JoinRun(REPARTITIONED).cluster.tasks().get(0);

    assertThatThrownBy(() -> task.read("t", 1)).hasMessageContaining("more partitions");
  }

  private static void appendPair(JoinRun run, int id) {
    run.append("a", new Line(id * 60_000L, "k", "g", id));
    run.append("b", new Line(id * 60_000L, "k", "g", id));
  }

  private static void readAll(MemoryTask task) {
    task.inputs().forEach(topic -> task.read(topic, Integer.MAX_VALUE));
    task.commit();
  }
}
