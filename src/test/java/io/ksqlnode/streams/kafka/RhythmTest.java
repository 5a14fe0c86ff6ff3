package io.ksqlnode.streams.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class RhythmTest {
  private final Rhythm rhythm = new Rhythm(new AtomicLong(), Duration.ofSeconds(4), true);

  @Test
  void whileBehindAStreamCommitsEachSecondOrAfterTenTimesTheLastCommitsCost() {
    Rhythm stream = new Rhythm(new AtomicLong(), Duration.ofSeconds(4), false);

    assertThat(stream.takeCommit(true, false, 5_000)).isFalse();
    assertThat(stream.takeCommit(true, false, 6_000)).isTrue();
    stream.pollTimeout(Duration.ZERO, 6_300);
    assertThat(stream.takeCommit(true, false, 6_300)).isFalse();
    assertThat(stream.takeCommit(true, false, 9_299)).isFalse();
    assertThat(stream.takeCommit(true, false, 9_300)).isTrue();
  }

  @Test
  void pollsAreLongestOnceTheQueryHasBeenQuietForAWhile() {
    rhythm.busy(100_000);
    assertThat(rhythm.pollTimeout(Duration.ofMillis(20), 102_000)).hasSeconds(1);
    assertThat(rhythm.pollTimeout(Duration.ofMillis(20), 110_000)).hasSeconds(4);
  }

  @Test
  void aThreadThatFallsBehindSaysSoWithOneCommit() {
    assertThat(commits(true, 1_000)).isTrue();
    assertThat(commits(false, 1_001)).isFalse();
    assertThat(commits(false, 2_000)).isTrue();
    assertThat(commits(false, 3_000)).isFalse();
    assertThat(commits(true, 4_000)).isTrue();
  }

  private boolean commits(boolean caughtUp, long now) {
    rhythm.pollTimeout(Duration.ZERO, now);
    boolean commit = rhythm.takeCommit(true, caughtUp, now);
    rhythm.pollTimeout(Duration.ZERO, now);
    return commit;
  }
}
