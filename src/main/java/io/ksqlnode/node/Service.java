package io.ksqlnode.node;

import io.ksqlnode.deploy.Deployment;
import io.ksqlnode.deploy.Directive;
import io.ksqlnode.deploy.connect.ConnectorStatus;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.streams.Dataflow;
import io.ksqlnode.streams.kafka.Application;
import io.ksqlnode.streams.kafka.Applications;
import io.ksqlnode.streams.kafka.Controls;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.apache.kafka.clients.admin.Admin;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A deployed program on this node: its supervisors, and all that they share. */
final class Service {
  private static final Logger LOG = LoggerFactory.getLogger(Service.class);

  private final Compilation compilation;
  private final Settings settings;
  private final List<QueryMonitor> queries;
  private final Consumer<Throwable> giveUp;
  private final Admin admin;
  private final Applications applications;
  private final Deployment deployment;
  private final ClusterWatch watch;
  private final StopSignal stop = new StopSignal();
  private final List<Thread> supervisors = new CopyOnWriteArrayList<>();
  private final List<Thread> watchers = new CopyOnWriteArrayList<>();
  private final AtomicBoolean allClosed = new AtomicBoolean(true);

  /**
   * Reaches the broker and deploys the program. If that throws, nothing is left open.
   *
   * @param giveUp is told of a failure that only a new process can mend
   */
  Service(Compilation compilation, List<QueryMonitor> queries, Consumer<Throwable> giveUp)
      throws InterruptedException {
    this.compilation = compilation;
    this.queries = queries;
    this.giveUp = giveUp;
    settings = compilation.settings();
    admin = Broker.connect(settings);
    applications = new Applications(settings, queries.size(), admin);
    try {
      deployment = Deployment.apply(compilation.release(), admin);
    } catch (RuntimeException | InterruptedException e) {
      applications.close();
      admin.close(Duration.ZERO);
      throw e;
    }
    watch = new ClusterWatch(settings, admin, queries);
  }

  /** Starts every query at once, unless it has been stopped already. */
  synchronized void start() {
    if (stop.isGiven()) {
      return;
    }
    Feeders feeders = new Feeders(settings, admin, queries);
    for (QueryMonitor query : queries) {
      String id = query.query().id();
      if (compilation.program().paused().contains(id)) {
        query.enter(QueryState.PAUSED, true, null);
      } else {
        supervisors.add(Threads.start(id, new Supervisor(query, this, feeders, stop)::run));
      }
    }
    watchers.add(Threads.start("broker", watch::watchBroker));
    watchers.add(Threads.start("lag", watch::watchLag));
  }

  /** Closes every query at once. */
  synchronized void stop(Instant deadline) {
    if (stop.isGiven()) {
      return;
    }
    stop.give();
    watchers.forEach(Thread::interrupt);
    boolean ended = Threads.awaitEnd(supervisors, deadline) && allClosed.get();
    deployment.close();
    admin.close(Duration.ZERO);
    if (ended) {
      // Native memory can be freed only when no store uses it.
      applications.close();
      LOG.info("Stopped");
    } else {
      LOG.warn("Not every query closed in time. What they had not committed will be done again");
    }
  }

  @Nullable String outage() {
    return watch.outage();
  }

  List<ConnectorStatus> connectors() {
    return deployment.connectors();
  }

  Duration quietPeriod() {
    return applications.quietPeriod();
  }

  Deployment deployment() {
    return deployment;
  }

  Application open(Dataflow dataflow, Directive.Run run) {
    Runnable confirm =
        () -> {
          if (!deployment.confirm(run)) {
            throw new IllegalStateException("the deployment record has moved on");
          }
        };
    return applications.open(
        dataflow, run.query().settings(), new Controls(run.pausedSources(), confirm));
  }

  void close(Application application) {
    if (!application.close(settings.get(Keys.SHUTDOWN_TIMEOUT))) {
      allClosed.set(false);
    }
  }

  void giveUp(Throwable failure) {
    giveUp.accept(failure);
  }
}
