package io.ksqlnode.node;

import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.streams.Dataflow;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/** Tells a query's story in few lines: each change once, and long work now and then. */
final class QueryLog {
  private static final Logger LOG = LoggerFactory.getLogger(QueryLog.class);
  private static final Duration PERIOD = Duration.ofSeconds(30);
  private static final long NOTABLE_RECORDS = 100_000;

  private final String id;
  private QueryState lastState = QueryState.STARTING;
  private Instant lastLine = Instant.now();
  private boolean guaranteeNoted;

  QueryLog(String id) {
    this.id = id;
  }

  /** Takes the status about every second. */
  void note(QueryStatus now) {
    boolean due = Instant.now().isAfter(lastLine.plus(PERIOD));
    if (now.state() == lastState && !due) {
      return;
    }
    long lag = Objects.requireNonNullElse(now.lag(), 0L);
    switch (now.state()) {
      case FAILED -> say(now, Level.ERROR, "Failed, and will be restarted: " + now.reason());
      case WAITING -> say(now, now.ready() ? Level.INFO : Level.WARN, "Waiting: " + now.reason());
      case RESTORING -> {
        if (now.restoreRemaining() > NOTABLE_RECORDS) {
          say(
              now,
              Level.INFO,
              "Restoring state: %d records to go".formatted(now.restoreRemaining()));
        }
      }
      case SUPERSEDED -> sayOnce(now, "Stopped: " + now.reason());
      case RUNNING -> {
        // A backlog that one commit interval explains is no news.
        if (lastState == QueryState.RUNNING && lag > Math.max(NOTABLE_RECORDS, 10 * now.rateIn())) {
          say(
              now,
              Level.INFO,
              "Catching up: %d records behind, at %d a second".formatted(lag, now.rateIn()));
        }
        sayOnce(now, "Running");
      }
      case STARTING, REBALANCING, PAUSED, STOPPED -> {}
    }
  }

  /** Says so, once, if the query does not run with the guarantee that its settings ask for. */
  void noteGuarantee(Settings settings, Dataflow dataflow) {
    if (!guaranteeNoted
        && dataflow.hasState()
        && settings.get(Keys.PROCESSING_GUARANTEE).equals("at_least_once")) {
      guaranteeNoted = true;
      LOG.atWarn()
          .addKeyValue("query", id)
          .log(
              "processing.guarantee=at_least_once is ignored: a query with state runs exactly once");
    }
  }

  /** The stack trace of a failure, for the debug level. */
  void trace(Throwable failure) {
    LOG.atDebug().addKeyValue("query", id).setCause(failure).log("The failure in full");
  }

  private void sayOnce(QueryStatus now, String line) {
    if (now.state() != lastState) {
      say(now, Level.INFO, line);
    }
  }

  private void say(QueryStatus now, Level level, String line) {
    LOG.atLevel(level).addKeyValue("query", id).log(line);
    lastState = now.state();
    lastLine = Instant.now();
  }
}
