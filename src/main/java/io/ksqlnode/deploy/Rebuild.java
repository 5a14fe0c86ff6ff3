package io.ksqlnode.deploy;

import static java.util.Objects.requireNonNull;

import io.ksqlnode.deploy.cluster.TopicReader;
import io.ksqlnode.deploy.diff.Problem;
import io.ksqlnode.deploy.record.Course;
import io.ksqlnode.deploy.record.Course.Phase;
import io.ksqlnode.deploy.record.DeploymentRecord;
import io.ksqlnode.deploy.record.Offsets;
import io.ksqlnode.deploy.record.Revision;
import io.ksqlnode.plan.Query;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Moves one revision through the phases of its {@link Course}. Every node that has the revision
 * does so, and the record decides between them, so any of them can be killed at any step.
 */
final class Rebuild {
  private static final Logger LOG = LoggerFactory.getLogger(Rebuild.class);
  private static final Duration REPORT_PERIOD = Duration.ofSeconds(10);

  private final Site site;
  private final Planned planned;
  private final Query query;

  private @Nullable Drain drain;

  /** The goal in each repartition topic, which is set once all above it have reached theirs. */
  private final Map<String, Map<TopicPartition, Long>> goals = new HashMap<>();

  /** A table that is being written is always a little behind, so a drain finishes it only once. */
  private boolean tablesFinished;

  private Instant nextReport = Instant.now();
  private volatile long remaining;
  private volatile @Nullable Problem problem;
  private volatile Directive.@Nullable Run draining;

  Rebuild(Site site, Planned planned, Query query) {
    this.site = site;
    this.planned = planned;
    this.query = query;
  }

  long remainingRecords() {
    return remaining;
  }

  /** Why it cannot take over. */
  Optional<Problem> problem() {
    return Optional.ofNullable(problem);
  }

  /** How to run the revision before it, once that is known to need draining. */
  Optional<Directive> draining(Course course) {
    return Optional.ofNullable(draining).map(run -> run.reading(course.goal().topics().keySet()));
  }

  /** Takes the next step, if it is time for that. */
  void advance(Revision revision, DeploymentRecord record, TopicReader reader) {
    switch (revision.course().phase()) {
      case WAITING -> takeOver(revision, record, reader);
      case DRAINING -> drain(revision, record, reader);
      case CATCHING_UP -> catchUp(revision, reader);
      case SWEEPING -> sweep(revision, reader);
      case RUNNING -> remaining = 0;
    }
  }

  private void takeOver(Revision revision, DeploymentRecord record, TopicReader reader) {
    List<String> earlier =
        record.revisions(query.id()).stream()
            .filter(old -> old.number() < revision.number())
            .map(site::group)
            .toList();
    if (!site.groups().active(earlier).isEmpty()) {
      return;
    }
    // This waits for the last transactions of a node that was killed.
    site.groups().stableOffsets(earlier);
    Survey survey = Survey.of(site, query, record);
    Optional<Revision> old = drainable(revision, record, survey);
    if (old.isPresent() && drainOf(old.get()).hasRowsInFlight(reader)) {
      startDraining(revision, old.get(), survey);
      return;
    }
    Succession succession = Succession.of(query, revision, record, survey);
    problem = succession.problem().orElse(null);
    Start start = succession.start();
    Revision started = revision.with(start.course()).on(survey.topics());
    if (problem == null && site.recordTopic().replace(revision, started, start.offsets())) {
      succession.loss().ifPresent(this::warn);
      remaining = start.recordsToRead();
      log("takes over, and has " + remaining + " records to read again");
    }
  }

  private Optional<Revision> drainable(Revision revision, DeploymentRecord record, Survey survey) {
    return survey
        .predecessor(revision, record)
        .filter(old -> !old.definition().script().isEmpty())
        .filter(old -> !survey.committed(site.group(old)).offsets().isEmpty());
  }

  private void startDraining(Revision revision, Revision old, Survey survey) {
    Offsets goal = tablesFinished ? Offsets.NONE : drainOf(old).tablesToFinish(survey);
    Course course = new Course(Phase.DRAINING, Offsets.NONE, goal, Offsets.NONE);
    if (site.recordTopic().replace(revision, revision.with(course), Map.of())) {
      log("waits while revision " + old.number() + " writes the rows that it holds");
      drainOf(old).warning(survey).ifPresent(this::warn);
    }
  }

  private void drain(Revision revision, DeploymentRecord record, TopicReader reader) {
    Survey survey = Survey.of(site, query, record);
    Revision old = drainable(revision, record, survey).orElse(null);
    Map<TopicPartition, Long> goal = revision.course().goal().byPartition();
    boolean done =
        old == null
            || (goal.isEmpty()
                ? !drainOf(old).hasRowsInFlight(reader)
                : hasReached(goal, survey.committed(site.group(old)).offsets(), reader));
    if (done) {
      tablesFinished = true;
      // From there it is drained again, with its tables paused too, if it still holds rows.
      site.recordTopic().replace(revision, revision.with(Course.at(Phase.WAITING)), Map.of());
    } else if (draining == null) {
      try {
        draining = drainOf(requireNonNull(old)).run(planned.release(), query.settings());
      } catch (Drain.Impossible e) {
        String fix = "restore its functions and its topics, or name a new KAFKA_TOPIC";
        problem = new Problem(String.valueOf(e.getMessage()), fix);
      }
    }
  }

  private void catchUp(Revision revision, TopicReader reader) {

    Map<TopicPartition, Long> committed = site.groups().offsets(site.group(revision));
    Map<TopicPartition, Long> goal = revision.course().goal().byPartition();
    long before = remaining;
    remaining = revision.course().goal().aheadOf(committed);
    boolean done =
        (remaining == 0 || remaining == before)
            && hasReached(goal, committed, reader)
            && revision.internalTopics().stream()
                .filter(topic -> topic.endsWith("-repartition"))
                .allMatch(
                    topic ->
                        hasReached(goals.computeIfAbsent(topic, this::ends), committed, reader));
    if (done && revision.course().sweepBelow().equals(Offsets.NONE)) {
      move(revision, Phase.RUNNING, "has caught up, and the rebuild is done");
    } else if (done) {
      move(revision, Phase.SWEEPING, "has caught up, and stops for the sweep of its topic");
    } else if (Instant.now().isAfter(nextReport)) {
      nextReport = Instant.now().plus(REPORT_PERIOD);
      log("is catching up: " + remaining + " records to go");
    }
  }

  private Map<TopicPartition, Long> ends(String topic) {
    return site.topics().ends(site.topics().describe(List.of(topic)).values());
  }

  /** A group does not commit past a stretch that holds no committed record. */
  private static boolean hasReached(
      Map<TopicPartition, Long> goal, Map<TopicPartition, Long> committed, TopicReader reader) {
    return goal.entrySet().stream()
        .allMatch(
            each ->
                reader.isEmpty(
                    each.getKey(), committed.getOrDefault(each.getKey(), 0L), each.getValue()));
  }

  private void sweep(Revision revision, TopicReader reader) {
    remaining = 0;
    if (site.groups().active(List.of(site.group(revision))).isEmpty()) {
      new Sweep(site, planned, revision)
          .run(reader)
          .ifPresent(
              keys ->
                  log(
                      "has deleted "
                          + keys
                          + " keys that no longer belong, and the rebuild is done"));
    }
  }

  private Drain drainOf(Revision old) {
    if (drain == null) {
      drain = new Drain(site, old);
    }
    return drain;
  }

  private void move(Revision revision, Phase next, String event) {
    if (site.recordTopic()
        .replace(revision, revision.with(revision.course().movedTo(next)), Map.of())) {
      log(event);
    }
  }

  private void warn(String warning) {
    LOG.atWarn().addKeyValue("query", query.id()).log("{}", warning);
  }

  private void log(String event) {
    LOG.atInfo().addKeyValue("query", query.id()).log("Revision {} {}", query.revision(), event);
  }
}
