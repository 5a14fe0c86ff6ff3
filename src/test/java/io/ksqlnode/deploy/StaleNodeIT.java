package io.ksqlnode.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.deploy.cluster.Lock;
import io.ksqlnode.deploy.cluster.TopicReader;
import io.ksqlnode.deploy.record.Course;
import io.ksqlnode.deploy.record.Offsets;
import io.ksqlnode.deploy.record.Revision;
import io.ksqlnode.local.TestKafka;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;

/** A node that has been frozen, or that kept an old disk, must do no harm. */
class StaleNodeIT extends OnBroker {
  @Test
  void aRunIsNotConfirmedOnceAHigherRevisionIsRecorded() throws Exception {
    try (Deployment old = apply(CLICKS + COPY)) {
      Directive.Run run = (Directive.Run) old.directive("CSAS_COPY");
      assertThat(old.confirm(run)).isTrue();

      apply(CLICKS + revised(COPY, 2)).close();

      assertThat(old.confirm(run)).isFalse();
    }
  }

  @Test
  void aSweepThatWakesAfterTheQueryHasResumedDeletesNothing() throws Exception {
    apply(CLICKS + TOTALS).close();
    KAFKA.send(trial.topic("TOTALS"), "home", "{\"TOTAL\":1}");
    Release release = trial.release(CLICKS + TOTALS);
    try (Site site = new Site(release.settings(), KAFKA.admin());
        TopicReader reader = new TopicReader(release.settings())) {
      Revision running = site.record().latest("CTAS_TOTALS").orElseThrow();
      Offsets ends =
          Offsets.of(
              site.topics().ends(site.topics().describe(List.of(running.sinkTopic())).values()));
      Revision sweeping =
          running.with(new Course(Course.Phase.SWEEPING, Offsets.NONE, Offsets.NONE, ends));

      assertThat(new Sweep(site, release.plan(Map.of()), sweeping).run(reader)).isEmpty();
      assertThat(trial.table("TOTALS")).containsExactly("home=1");

      site.recordTopic().replace(running, sweeping, Map.of());
      assertThat(new Sweep(site, release.plan(Map.of()), sweeping).run(reader)).contains(1);
      trial.expectTable("TOTALS");
    }
  }

  @Test
  void aWriterThatHasBeenFencedStartsOver() {
    Settings settings = trial.release("").settings();
    KAFKA.createTopic(trial.topic("log"), 1);
    AtomicInteger attempts = new AtomicInteger();

    Lock.holding(
        settings,
        lock -> {
          if (attempts.incrementAndGet() == 1) {
            Lock.holding(settings, other -> true);
          }
          byte[] attempt = TestKafka.bytes(attempts.toString());
          lock.commit(List.of(new ProducerRecord<>(trial.topic("log"), attempt)), Map.of());
          return true;
        });

    trial.expectRows("log", "2");
  }

  @Test
  void localStateIsKeptUnlessItIsFromAnotherDeployment() throws Exception {
    Path state =
        trial.release("").settings().get(Keys.STATE_DIR).resolve(trial.group("CTAS_TOTALS"));
    Path task = Files.createDirectories(state.resolve("1_0"));

    apply(CLICKS + TOTALS).close();
    assertThat(task).doesNotExist();

    Files.createDirectories(task);
    apply(CLICKS + TOTALS).close();
    assertThat(task).exists();
  }

  private Deployment apply(String sql) throws InterruptedException {
    return Deployment.apply(trial.release(sql), KAFKA.admin());
  }
}
