package io.ksqlnode.deploy;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import io.ksqlnode.deploy.cluster.TopicReader;
import io.ksqlnode.deploy.cluster.TopicState;
import io.ksqlnode.deploy.connect.ConnectorStatus;
import io.ksqlnode.deploy.connect.Reconciler;
import io.ksqlnode.deploy.diff.Change;
import io.ksqlnode.deploy.record.Course;
import io.ksqlnode.deploy.record.DeploymentRecord;
import io.ksqlnode.deploy.record.Revision;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A release that this node has deployed. It follows the record, says what to do with each query,
 * and in the background finishes what could not be done at once.
 */
public final class Deployment implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Deployment.class);
  private static final Duration TICK = Duration.ofMillis(250);
  private static final Duration FOLLOW_PERIOD = Duration.ofMillis(500);
  private static final Duration RETRY_PERIOD = Duration.ofSeconds(2);

  private static final Duration WATCH_PERIOD = Duration.ofSeconds(10);

  private final Site site;
  private final Planned planned;
  private final Map<String, DeployedQuery> queries = new LinkedHashMap<>();

  private final Chores chores;

  private final TopicReader rebuildReader;
  private final Reconciler connectors;

  private volatile DeploymentRecord record;

  /** Why the record cannot be read, which leaves it unknown what is superseded. */
  private volatile @Nullable String unreadable;

  private Instant nextRetry = Instant.now().plus(RETRY_PERIOD);
  private boolean rowsWait;

  private Deployment(Site site, Rollout.Outcome outcome) {
    this.site = site;
    chores = new Chores(site.settings().secrets());
    planned = outcome.review().planned;
    connectors = new Reconciler(planned.connectors());
    record = site.record();
    rebuildReader = new TopicReader(site.settings());
    planned
        .program()
        .queries()
        .forEach(q -> queries.put(q.id(), new DeployedQuery(site, planned, q)));
    announce(outcome.review().plan());
    learn(outcome, queries.keySet());
    LocalState localState = new LocalState(site.settings());
    record
        .revisions()
        .filter(revision -> revision.standing() == Revision.Standing.PRUNED)
        .forEach(revision -> localState.delete(site.group(revision)));
  }

  /**
   * Checks everything, and then creates what is missing and writes the record. The admin client
   * stays the caller's to close.
   *
   * @throws RefusedException for a breaking change
   * @throws NotYetException if it should be called again, as for Kafka's retriable exceptions
   */
  public static Deployment apply(Release release, Admin admin) throws InterruptedException {
    Site site = new Site(release.settings(), admin);
    try {
      Deployment deployment = new Deployment(site, new Rollout(site).deploy(release));
      deployment.chores.repeat(deployment::follow, FOLLOW_PERIOD);
      deployment.chores.repeat(deployment::retry, TICK);
      deployment.chores.repeat(deployment::rebuild, TICK);
      deployment.chores.repeat(deployment::watchSources, WATCH_PERIOD);
      deployment.chores.repeat(deployment.connectors::reconcile, RETRY_PERIOD);
      return deployment;
    } catch (RuntimeException | InterruptedException e) {
      site.close();
      throw e;
    }
  }

  /** What to do with a query now. It never blocks. */
  public Directive directive(String queryId) {
    String problem = unreadable;
    return problem == null ? query(queryId).directive(record) : new Directive.Held(problem);
  }

  /**
   * Reads the record to its end, and says whether a run still holds. Called after each assignment,
   * it stops a node that was frozen while its revision was superseded.
   */
  public boolean confirm(Directive.Run run) {
    follow();
    return directive(run.query().id()).equals(run);
  }

  /** Has a query that failed wait until its offsets and its topics have been checked again. */
  public void recheck(String queryId) {
    query(queryId).doubt();
  }

  public Optional<RebuildProgress> rebuildOf(String queryId) {
    DeployedQuery query = query(queryId);
    return query
        .own(record)
        .map(revision -> revision.course().phase())
        .filter(phase -> phase != Course.Phase.RUNNING)
        .map(phase -> new RebuildProgress(phase, query.rebuild.remainingRecords()));
  }

  public List<ConnectorStatus> connectors() {
    return connectors.statuses();
  }

  @Override
  public void close() {
    if (chores.stop()) {
      rebuildReader.close();
      site.close();
    }
  }

  /** Under a lock, so that an older record never replaces a newer. */
  private synchronized void follow() {
    try {
      record = site.record();
      unreadable = null;
    } catch (RefusedException e) {
      unreadable = e.getMessage();
    }
  }

  private void retry() {
    boolean due = Instant.now().isAfter(nextRetry);
    Set<String> ids =
        queries.values().stream()
            .filter(query -> query.isDoubted() || (due && query.isObstructed()))
            .map(query -> query.query.id())
            .collect(toSet());
    if (!ids.isEmpty() || (due && rowsWait)) {
      Rollout.Outcome outcome = new Rollout(site).retry(planned, ids);
      follow();
      learn(outcome, ids);
      nextRetry = Instant.now().plus(RETRY_PERIOD);
    }
  }

  /** A consumer can read on in a topic that has been created again, and notice nothing. */
  private void watchSources() {
    Set<String> names = new HashSet<>();
    queries.values().forEach(query -> names.addAll(Planned.sourceTopics(query.query)));
    Map<String, TopicState> topics = site.topics().describe(names);
    for (DeployedQuery query : queries.values()) {
      query
          .own(record)
          .filter(own -> own.course().hasStarted() && !query.isObstructed())
          .filter(own -> !own.knowsSources(topics))
          .ifPresent(own -> query.doubt());
    }
  }

  private void rebuild() {
    for (DeployedQuery query : queries.values()) {
      DeploymentRecord seen = record;
      Optional<Revision> own =
          query.own(seen).filter(r -> r.course().phase() != Course.Phase.RUNNING);
      if (own.isPresent() && !query.isObstructed()) {
        chores.attempt(() -> query.rebuild.advance(own.get(), seen, rebuildReader));
        follow();
      }
    }
  }

  private void learn(Rollout.Outcome outcome, Set<String> ids) {
    for (Plan.Step step : outcome.review().steps()) {
      if (ids.contains(step.change().query())) {
        query(step.change().query()).learn(step, outcome, record);
      }
    }
    SortedSet<String> awaited = new TreeSet<>();
    Rows.unwritten(planned.program(), record, outcome.survey())
        .values()
        .forEach(row -> awaited.add(row.target().topic().name()));
    if (!rowsWait && !awaited.isEmpty()) {
      LOG.warn(
          "INSERT ... VALUES waits for the topic {}, which does not exist",
          String.join(", ", awaited));
    }
    rowsWait = !awaited.isEmpty();
  }

  private static void announce(Plan plan) {
    plan.changes()
        .filter(
            change -> change.kind() != Change.Kind.UNCHANGED && change.kind() != Change.Kind.ADDED)
        .forEach(
            change ->
                LOG.atInfo()
                    .addKeyValue("query", change.query())
                    .log(
                        "Deploying: {}",
                        Stream.concat(
                                Stream.of(change.kind().toString()), change.reasons().stream())
                            .collect(joining("; "))));
    plan.notes().forEach(note -> LOG.warn("{}", note));
  }

  private DeployedQuery query(String id) {
    return requireNonNull(queries.get(id));
  }
}
