package io.ksqlnode.deploy;

import static java.util.Objects.requireNonNull;

import io.ksqlnode.deploy.cluster.Groups;
import io.ksqlnode.deploy.diff.Change;
import io.ksqlnode.deploy.diff.Change.Kind;
import io.ksqlnode.deploy.diff.Diff;
import io.ksqlnode.deploy.diff.Problem;
import io.ksqlnode.deploy.record.DeploymentRecord;
import io.ksqlnode.deploy.record.Revision;
import io.ksqlnode.plan.Query;
import io.ksqlnode.streams.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.NewTopic;

/**
 * The diff, with what only a cluster can tell: topics, offsets and retention. It writes nothing.
 */
final class Review {
  final Planned planned;
  final DeploymentRecord record;
  final Survey survey;
  final NewTopics newTopics;
  final Refusals refusals;
  private final Notes remarks;

  private final Map<String, Query> queries = new HashMap<>();
  private final Map<String, Revision> wanted = new LinkedHashMap<>();
  private final List<Plan.Step> steps;

  Review(Planned planned, DeploymentRecord record, Survey survey) {
    this.planned = planned;
    this.record = record;
    this.survey = survey;
    newTopics = new NewTopics(planned, survey.topics());
    refusals = new Refusals(planned, record, survey);
    remarks = new Notes(planned, survey);
    for (Query query : planned.program().queries()) {
      queries.put(query.id(), query);
      wanted.put(query.id(), planned.revision(query, topic -> partitions(query, topic)));
    }
    Predicate<Revision> survives =
        old -> survey.topic(old.sinkTopic()).filter(old::knows).isPresent();
    steps =
        Diff.of(List.copyOf(wanted.values()), record, survives).stream().map(this::step).toList();
  }

  Plan plan() {
    String own = Names.prefix(planned.service());
    List<String> topics =
        newTopics.all().stream().map(NewTopic::name).filter(name -> !name.startsWith(own)).toList();
    int rows = Rows.unwritten(planned.program(), record, survey).size();
    return new Plan(planned.service(), steps, topics, rows, List.of(), remarks.onTopics());
  }

  List<Plan.Step> steps() {
    return steps;
  }

  Query query(String id) {
    return requireNonNull(queries.get(id));
  }

  Revision wanted(String id) {
    return requireNonNull(wanted.get(id));
  }

  /** The recorded revision that a query carries on, with its group and its state. */
  Optional<Revision> continued(Query query) {
    return record
        .latest(query.id())
        .filter(old -> old.number() == query.revision())
        .filter(old -> old.standing() != Revision.Standing.PRUNED);
  }

  Position position(Revision old, Survey now) {
    return new Position(
        old,
        old.fingerprint().sources().keySet(),
        committed(old).offsets(),
        now,
        query(old.query()).settings());
  }

  Groups.Committed committed(Revision revision) {
    return survey.committed(revision.applicationId(planned.service()));
  }

  /** A query keeps the stages that it started with, so that more partitions are not an edit. */
  private int partitions(Query query, String topic) {
    return continued(query)
        .map(old -> old.topics().get(topic))
        .map(Revision.TopicIdentity::partitions)
        .or(() -> newTopics.partitions(topic))
        .orElse(1);
  }

  private Plan.Step step(Change found) {
    Query query = queries.get(found.query());
    if (query == null || found.kind() == Kind.BREAKING) {
      return Plan.Step.of(found, planned, record);
    }
    Optional<Problem> refusal = refusals.of(query, found.kind());
    if (refusal.isPresent()) {
      return Plan.Step.of(found.refused(refusal.get()), planned, record);
    }
    Revision revision = wanted(query.id());
    List<String> awaited = awaited(query);
    List<String> notes = new ArrayList<>();
    Optional<Problem> held = Optional.empty();
    Long records = null;
    Revision old = continued(query).orElse(null);
    if (found.kind() == Kind.REBUILD || (old != null && !old.course().hasStarted())) {
      Succession succession = Succession.of(query, revision, record, survey);
      records = survey.unread(succession.start().offsets());
      held = succession.problem();
      succession.loss().ifPresent(notes::add);
      refusals.dropped(query).ifPresent(notes::add);
    } else if (old != null) {
      Position position = position(old, survey);
      held = position.problemWithState(committed(old));
      if (held.isEmpty()) {
        position.acceptedLoss().ifPresent(notes::add);
      }
      remarks.onResuming(old).ifPresent(notes::add);
    } else {
      remarks.onFirstStart(query, revision).ifPresent(notes::add);
    }
    Plan.Step step = Plan.Step.of(found, planned, record);
    return new Plan.Step(
        found, step.downstream(), records, step.settings(), notes, awaited, held.orElse(null));
  }

  /** A sink is missing with its source, so it is named only if no source is. */
  private List<String> awaited(Query query) {
    Predicate<String> missing = topic -> newTopics.partitions(topic).isEmpty();
    List<String> sources = Planned.sourceTopics(query).stream().filter(missing).toList();
    return sources.isEmpty()
        ? Stream.of(query.sink().topic().name()).filter(missing).toList()
        : sources;
  }
}
