package io.ksqlnode.deploy;

import io.ksqlnode.deploy.diff.Change;
import io.ksqlnode.deploy.record.Course;
import io.ksqlnode.deploy.record.DeploymentRecord;
import io.ksqlnode.deploy.record.Fingerprint;
import io.ksqlnode.deploy.record.Revision;
import io.ksqlnode.format.Formats;
import io.ksqlnode.plan.Query;
import io.ksqlnode.streams.row.TopicFacts;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One query of a node's files, as it stands on the cluster. Any thread may ask it. */
final class DeployedQuery {
  private static final Logger LOG = LoggerFactory.getLogger(DeployedQuery.class);

  final Query query;
  final Rebuild rebuild;
  private final Formats formats;
  private final String service;
  private final LocalState localState;

  /** What the last review found. */
  private volatile Finding finding = new Finding(null, null, Map.of());

  /** Whether it has failed since, so that its offsets and its topics must be looked at again. */
  private volatile boolean doubted;

  /**
   * @param obstacle what keeps it from running, whatever the record says
   * @param fingerprint that of this node's files
   */
  private record Finding(
      @Nullable Directive obstacle,
      @Nullable Fingerprint fingerprint,
      Map<String, TopicFacts> topics) {}

  DeployedQuery(Site site, Planned planned, Query query) {
    this.query = query;
    formats = planned.formats();
    service = site.service();
    localState = new LocalState(site.settings());
    rebuild = new Rebuild(site, planned, query);
  }

  /** Takes in what a rollout did with it. */
  void learn(Plan.Step step, Rollout.Outcome outcome, DeploymentRecord record) {
    Directive obstacle = obstacle(step);
    if (obstacle == null) {
      step.notes().forEach(note -> LOG.atWarn().addKeyValue("query", query.id()).log("{}", note));
      own(record).ifPresent(own -> localState.claim(own.applicationId(service), own));
    }
    Fingerprint fingerprint = outcome.review().wanted(query.id()).fingerprint();
    finding = new Finding(obstacle, fingerprint, outcome.survey().facts(query));
    doubted = false;
  }

  void doubt() {
    doubted = true;
  }

  boolean isDoubted() {
    return doubted;
  }

  boolean isObstructed() {
    return finding.obstacle() != null;
  }

  /** Its revision, unless a higher one has been deployed. */
  Optional<Revision> own(DeploymentRecord record) {
    return record.latest(query.id()).filter(latest -> latest.number() == query.revision());
  }

  Directive directive(DeploymentRecord record) {
    Finding found = finding;
    Revision latest = record.latest(query.id()).orElse(null);
    if (latest != null && latest.number() > query.revision()) {
      return new Directive.Superseded("revision " + latest.number() + " has been deployed");
    }
    if (found.obstacle() != null) {
      return found.obstacle();
    }
    if (doubted) {
      return new Directive.Wait("its offsets are being checked", false);
    }
    if (latest == null || latest.standing() == Revision.Standing.PRUNED) {
      return new Directive.Superseded("it has been removed and pruned");
    }
    if (found.fingerprint() == null || !latest.fingerprint().sharesStateWith(found.fingerprint())) {
      return new Directive.Superseded("it has been pruned, and deployed again with other state");
    }
    return inPhase(latest.course(), found);
  }

  private Directive inPhase(Course course, Finding found) {
    Optional<Directive> held =
        rebuild.problem().map(problem -> new Directive.Held(problem.toString()));
    Directive waiting =
        new Directive.Wait("it takes over once earlier revisions have stopped", true);
    return switch (course.phase()) {
      case WAITING -> held.orElse(waiting);
      case DRAINING -> rebuild.draining(course).or(() -> held).orElse(waiting);
      case SWEEPING ->
          new Directive.Wait("keys that no longer belong are getting tombstones", true);
      case CATCHING_UP, RUNNING ->
          new Directive.Run(
              query, formats, found.topics(), course.handOver().byPartition(), Set.of());
    };
  }

  private static @Nullable Directive obstacle(Plan.Step step) {
    Change change = step.change();
    if (change.kind() == Change.Kind.BREAKING) {
      return new Directive.Held(String.join("; ", change.reasons()) + ". Fix: " + change.fix());
    }
    if (!step.awaited().isEmpty()) {
      return new Directive.Wait(
          "the topic " + String.join(", ", step.awaited()) + " does not exist", false);
    }
    // A successor has its own problems, which end if another node takes over for it.
    return step.held() == null || step.recordsToRead() != null
        ? null
        : new Directive.Held(step.held().toString());
  }
}
