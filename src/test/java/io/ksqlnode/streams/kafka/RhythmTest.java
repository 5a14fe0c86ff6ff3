package io.ksqlnode.streams.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class RhythmTest {
  private final Rhythm rhythm = new Rhythm(new AtomicLong());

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
