package io.ksqlnode.node;

import io.ksqlnode.deploy.Directive;
import io.ksqlnode.format.UnavailableException;
import io.ksqlnode.plan.Query;
import io.ksqlnode.streams.Dataflow;
import io.ksqlnode.streams.kafka.Application;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;

/** Keeps one query running, on a thread of its own, so that no query can hold up another. */
final class Supervisor {
  private static final Duration TICK = Duration.ofSeconds(1);
  private static final Duration QUICK_TICK = Duration.ofMillis(100);
  private static final Duration LONGEST_BACKOFF = Duration.ofSeconds(30);
  private static final Duration STABLE = Duration.ofMinutes(1);
  private static final Duration SIZE_PERIOD = Duration.ofSeconds(15);

  /** Each step of a rolling update rebalances every node, which must not make them all unready. */
  private static final Duration REBALANCE_PATIENCE = Duration.ofMinutes(1);

  /** A feeding query with a long backlog must not hold up a rollout. */
  private static final Duration FEEDER_PATIENCE = Duration.ofSeconds(30);

  private final QueryMonitor monitor;
  private final Query query;
  private final Service service;
  private final Feeders feeders;
  private final StopSignal stop;
  private final QueryLog log;
  private final Backoff backoff = new Backoff(LONGEST_BACKOFF);

  Supervisor(QueryMonitor monitor, Service service, Feeders feeders, StopSignal stop) {
    this.monitor = monitor;
    this.query = monitor.query();
    this.service = service;
    this.feeders = feeders;
    this.stop = stop;
    this.log = new QueryLog(query.id());
  }

  /** Returns once it has been told to stop, and the query is closed. */
  void run() throws InterruptedException {
    while (!stop.isGiven()) {
      try {
        follow(directive());
      } catch (UnavailableException outage) {
        hold(QueryState.WAITING, false, Causes.describe(outage, query.settings()));
      } catch (ExecutionException | RuntimeException | Error failure) {
        recoverFrom(failure);
      }
    }
    enter(QueryState.STOPPED, false, null);
  }

  private void follow(Directive directive) throws ExecutionException, InterruptedException {
    if (directive instanceof Directive.Wait wait) {
      hold(QueryState.WAITING, wait.ready(), wait.reason());
    } else if (directive instanceof Directive.Superseded superseded) {
      hold(QueryState.SUPERSEDED, true, superseded.reason());
    } else if (directive instanceof Directive.Held held) {
      hold(QueryState.FAILED, false, held.reason());
    } else {
      Directive.Run run = (Directive.Run) directive;
      Dataflow dataflow = run.dataflow(monitor.counters());
      if (!run.draining()) {
        log.noteGuarantee(query.settings(), dataflow);
        feeders.announce(monitor, dataflow);
      }
      dataflow.prepareToWrite();
      if (run.draining() || awaitFeeders(run)) {
        enter(QueryState.STARTING, false, null);
        Application application = service.open(dataflow, run);
        try {
          application.start();
          watch(application, run);
        } finally {
          monitor.restoreRemaining(0);
          service.close(application);
        }
      }
    }
  }

  private boolean awaitFeeders(Directive.Run run) throws InterruptedException {
    while (holds(run)) {
      Optional<String> behind = feeders.firstBehind(monitor);
      if (behind.isEmpty()) {
        return true;
      }
      boolean brief = isWithin(QueryState.WAITING, FEEDER_PATIENCE);
      monitor.enter(QueryState.WAITING, !brief, behind.get() + ", which feeds it, is catching up");
      if (!brief) {
        log.note(monitor.status());
      }
      stop.pause(brief ? QUICK_TICK.multipliedBy(2) : TICK);
    }
    return false;
  }

  private void watch(Application application, Directive.Run run)
      throws ExecutionException, InterruptedException {
    Instant nextSizing = Instant.now();
    while (holds(run)) {
      QueryState state = stateOf(application);
      if (state == QueryState.RUNNING && Instant.now().isAfter(nextSizing)) {
        monitor.stateBytes(application.stateBytes());
        nextSizing = Instant.now().plus(SIZE_PERIOD);
      }
      monitor.restoreRemaining(application.restoreRemaining());
      enter(state, isReady(state), application.waitingFor().orElse(null));
      if (!isWithin(QueryState.RUNNING, STABLE)) {
        backoff.reset();
      }
      stop.pause(
          switch (state) {
            case STARTING -> QUICK_TICK;
            case RUNNING -> service.quietPeriod();
            default -> TICK;
          });
    }
  }

  /** Its state as users see it. A failure comes as the cause of an ExecutionException. */
  private QueryState stateOf(Application application) throws ExecutionException {
    return switch (application.state()) {
      case STARTING -> QueryState.STARTING;
      case REBALANCING ->
          monitor.state() == QueryState.STARTING ? QueryState.STARTING : QueryState.REBALANCING;
      case RESTORING -> QueryState.RESTORING;
      case RUNNING ->
          application.waitingFor().isPresent() ? QueryState.WAITING : QueryState.RUNNING;
      case FAILED, STOPPED ->
          throw new ExecutionException(
              application
                  .failure()
                  .orElseGet(() -> new IllegalStateException("Kafka Streams shut down")));
    };
  }

  private boolean isReady(QueryState state) {
    return state == QueryState.RUNNING
        || state == QueryState.RESTORING
        || (state == QueryState.REBALANCING && isWithin(state, REBALANCE_PATIENCE));
  }

  private void recoverFrom(Throwable failure) throws InterruptedException {
    if (stop.isGiven()) {
      return;
    }
    if (Causes.includes(failure, OutOfMemoryError.class)) {
      service.giveUp(failure);
    }
    log.trace(failure);
    service.deployment().recheck(query.id());
    enter(QueryState.FAILED, false, Causes.describe(failure, query.settings()));
    if (stop.pause(backoff.next())) {
      monitor.countRestart();
    }
  }

  private boolean holds(Directive.Run run) {
    return !stop.isGiven() && directive().equals(run);
  }

  private Directive directive() {
    monitor.rebuild(service.deployment().rebuildOf(query.id()).orElse(null));
    return service.deployment().directive(query.id());
  }

  private boolean isWithin(QueryState state, Duration limit) {
    return monitor.timeIn(state).compareTo(limit) < 0;
  }

  private void hold(QueryState state, boolean ready, String reason) throws InterruptedException {
    enter(state, ready, reason);
    stop.pause(TICK);
  }

  private void enter(QueryState state, boolean ready, @Nullable String reason) {
    monitor.enter(state, ready, reason);
    log.note(monitor.status());
  }
}
