package io.ksqlnode.streams.kafka;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/**
 * When one stream thread commits and gives heartbeats, and how long it may wait for records. It
 * commits soon once it is caught up. While it is behind, a stream commits about once a second, so
 * that its readers keep up. A table waits for {@code commit.interval.ms}, since each commit writes
 * every changed key again.
 */
final class Rhythm {
  private static final long MIN_COMMIT_GAP_MILLIS = 30;
  private static final long MIN_BEHIND_GAP_MILLIS = 1_000;
  private static final long BUSY_BEAT_MILLIS = 2_000;
  private static final long QUIET_BEAT_MILLIS = 30_000;

  /** Long enough for the heartbeats that show which partitions are idle. */
  private static final long BUSY_FOR_MILLIS = 4 * BUSY_BEAT_MILLIS;

  private static final long IDLE_AFTER_MILLIS = 500;
  private static final Duration IDLE_POLL = Duration.ofSeconds(1);

  /** When any thread of the query last read a source's record, or was assigned. */
  private final AtomicLong lastBusy;

  private final Duration quietPoll;
  private final boolean table;

  private long lastStirred;
  private long lastBeat;
  private long commitAskedAt;
  private long nextCommitAt;
  private long behindGap = MIN_BEHIND_GAP_MILLIS;
  private long uncommittedSince;
  private boolean committing;
  private boolean uncommitted;
  private boolean caughtUp;
  private boolean caughtUpAtCommit;

  Rhythm(AtomicLong lastBusy, Duration quietPoll, boolean table) {
    this.table = table;
    this.quietPoll = quietPoll;
    this.lastBusy = lastBusy;
  }

  /** How long the poll that starts now may wait. */
  Duration pollTimeout(Duration asked, long now) {
    if (committing) {
      // Commits that take long, since they write much state, get at most a third of the time.
      nextCommitAt = now + Math.max(MIN_COMMIT_GAP_MILLIS, 2 * (now - commitAskedAt));
      // Those that a stream makes while it is behind get at most a tenth.
      behindGap = Math.max(MIN_BEHIND_GAP_MILLIS, 10 * (now - commitAskedAt));
      committing = false;
    }
    if (uncommitted && caughtUp) {
      return Duration.ofMillis(Math.max(0, Math.min(asked.toMillis(), nextCommitAt - now)));
    }
    if (asked.isZero() || now - lastStirred <= IDLE_AFTER_MILLIS) {
      return asked;
    }
    return isBusy(now) ? IDLE_POLL : quietPoll;
  }

  private boolean isBusy(long now) {
    return now - lastBusy.get() < BUSY_FOR_MILLIS;
  }

  /** Streams has work besides records, such as tasks to restore, so polls must stay short. */
  void stir(long now) {
    lastStirred = now;
  }

  void busy(long now) {
    lastBusy.lazySet(now);
  }

  boolean takeBeat(long now) {
    boolean due = now - lastBeat >= (isBusy(now) ? BUSY_BEAT_MILLIS : QUIET_BEAT_MILLIS);
    lastBeat = due ? now : lastBeat;
    return due;
  }

  /** Whether to commit after the poll that ends now. */
  boolean takeCommit(boolean broughtBatches, boolean allCaughtUp, long now) {
    uncommittedSince = uncommitted ? uncommittedSince : now;
    uncommitted |= broughtBatches;
    caughtUp = allCaughtUp;
    // Receivers go on without a sender that was caught up, until they hear that it no longer is.
    boolean due = caughtUpAtCommit || (!table && now - uncommittedSince >= behindGap);
    boolean wanted = caughtUp ? uncommitted : due && broughtBatches;
    if (wanted && now >= nextCommitAt) {
      caughtUpAtCommit = caughtUp;
      uncommitted = false;
      committing = true;
      commitAskedAt = now;
    }
    return committing;
  }
}
