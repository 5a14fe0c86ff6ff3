package io.ksqlnode.node;

import io.ksqlnode.deploy.NotYetException;
import io.ksqlnode.format.UnavailableException;
import io.ksqlnode.settings.Settings;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.apache.kafka.common.errors.RetriableException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Repeats the steps of a start for as long as they fail for a reason that may pass. */
final class Patience {
  private static final Logger LOG = LoggerFactory.getLogger(Patience.class);
  private static final Duration LONGEST_RETRY = Duration.ofSeconds(2);
  private static final Duration REMINDER = Duration.ofMinutes(1);

  private final Settings settings;
  private volatile @Nullable String reason;

  /** Something that may have to be tried again. */
  @FunctionalInterface
  interface Step<T> {
    T run() throws InterruptedException;
  }

  Patience(Settings settings) {
    this.settings = settings;
  }

  /** What was last waited for. Any thread may ask. */
  Optional<String> reason() {
    return Optional.ofNullable(reason);
  }

  <T> T await(Step<T> step) throws InterruptedException {
    Backoff backoff = new Backoff(LONGEST_RETRY);
    Instant lastSaid = Instant.MIN;
    while (true) {
      try {
        return step.run();
      } catch (RuntimeException failure) {
        if (!mayPass(failure)) {
          throw failure;
        }
        String now = Causes.describe(failure, settings);
        if (!now.equals(reason) || Instant.now().isAfter(lastSaid.plus(REMINDER))) {
          LOG.warn("Waiting: {}", now);
          lastSaid = Instant.now();
        }
        reason = now;
        Thread.sleep(backoff.next().toMillis());
      }
    }
  }

  private static boolean mayPass(RuntimeException failure) {
    return Causes.includes(failure, NotYetException.class)
        || Causes.includes(failure, UnavailableException.class)
        || Causes.includes(failure, RetriableException.class);
  }
}
