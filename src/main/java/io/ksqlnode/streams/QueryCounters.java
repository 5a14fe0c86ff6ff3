package io.ksqlnode.streams;

import io.ksqlnode.streams.flow.Progress;
import io.ksqlnode.streams.flow.Reason;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** What a query has done on this node, through all its restarts. Any thread may read it. */
public final class QueryCounters {
  private static final long LOG_INTERVAL_MILLIS = 10_000;

  final LongAdder read = new LongAdder();
  final LongAdder written = new LongAdder();
  final AtomicLong newestEventTime = new AtomicLong(Progress.NEVER);
  private final Map<Reason, LongAdder> deadLetters = new EnumMap<>(Reason.class);
  private final AtomicLong lastLogged = new AtomicLong();
  private volatile @Nullable String lastError;

  public QueryCounters() {
    Arrays.stream(Reason.values()).forEach(reason -> deadLetters.put(reason, new LongAdder()));
  }

  public long recordsIn() {
    return read.sum();
  }

  public long recordsOut() {
    return written.sum();
  }

  public long deadLetters(Reason reason) {
    return counter(reason).sum();
  }

  /** The reason and the error of the last dead letter. */
  public Optional<String> lastDeadLetter() {
    return Optional.ofNullable(lastError);
  }

  /** The greatest event time that has been read. */
  public OptionalLong newestEventTime() {
    long time = newestEventTime.get();
    return time == Progress.NEVER ? OptionalLong.empty() : OptionalLong.of(time);
  }

  /** Counts a dead letter, and says whether it is time to log one. */
  boolean count(Reason reason, String error) {
    counter(reason).increment();
    lastError = reason + ": " + error;
    long now = System.currentTimeMillis();
    long last = lastLogged.get();
    return now - last >= LOG_INTERVAL_MILLIS && lastLogged.compareAndSet(last, now);
  }

  private LongAdder counter(Reason reason) {
    return Objects.requireNonNull(deadLetters.get(reason));
  }
}
