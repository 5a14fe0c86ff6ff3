package io.ksqlnode.deploy;

import static java.util.Objects.requireNonNull;

import io.ksqlnode.deploy.cluster.Groups;
import io.ksqlnode.deploy.cluster.TopicState;
import io.ksqlnode.deploy.diff.Change;
import io.ksqlnode.deploy.diff.Change.Kind;
import io.ksqlnode.deploy.diff.Diff;
import io.ksqlnode.deploy.diff.Problem;
import io.ksqlnode.deploy.record.DeploymentRecord;
import io.ksqlnode.deploy.record.Revision;
import io.ksqlnode.plan.Query;
import io.ksqlnode.plan.Source;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.sql.tree.Statement;
import io.ksqlnode.streams.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.TopicConfig;

/**
 * The diff, with what only a cluster can tell: topics, offsets and retention. It writes nothing.
 */
final class Review {
  final Planned planned;
  final DeploymentRecord record;
  final Survey survey;
  final NewTopics newTopics;

  private final Map<String, Query> queries = new HashMap<>();
  private final Map<String, Revision> wanted = new LinkedHashMap<>();
  private final List<Plan.Step> steps;

  Review(Planned planned, DeploymentRecord record, Survey survey) {
    this.planned = planned;
    this.record = record;
    this.survey = survey;
    newTopics = new NewTopics(planned, survey.topics());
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
    return new Plan(planned.service(), steps, topics, rows, List.of(), topicNotes());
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
    Optional<Problem> refusal = refusal(query, found.kind());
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
      records =
          succession.start().offsets().entrySet().stream()
              .mapToLong(from -> survey.end(from.getKey()) - from.getValue())
              .sum();
      held = succession.problem();
      succession.loss().ifPresent(notes::add);
      dropped(query).ifPresent(notes::add);
    } else if (old != null) {
      Position position = position(old, survey);
      held = position.problemWithState(committed(old));
      position
          .acceptedLoss()
          .filter(loss -> position.problemWithState(committed(old)).isEmpty())
          .ifPresent(notes::add);
      resumptionNote(old).ifPresent(notes::add);
    } else {
      firstNote(revision).ifPresent(notes::add);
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

  private Optional<Problem> refusal(Query query, Kind kind) {
    if (kind == Kind.UNCHANGED) {
      return Optional.empty();
    }
    return registryRefusal(query)
        .or(() -> kind == Kind.REBUILD ? rebuildRefusal(query) : halfPruned(query));
  }

  private Optional<Problem> halfPruned(Query query) {
    return record
        .latest(query.id())
        .filter(old -> old.standing() == Revision.Standing.PRUNED)
        .stream()
        .flatMap(old -> old.internalTopics().stream())
        .filter(topic -> survey.topic(topic).isPresent())
        .findFirst()
        .map(topic -> new Problem("a prune has left " + topic, "run ksql-node prune --yes again"));
  }

  /** Why a query cannot be computed again from what its sources hold. */
  Optional<Problem> rebuildRefusal(Query query) {
    String topic = query.sink().topic().name();
    Optional<Problem> shared =
        planned.program().queries().stream()
            .filter(other -> query.sink().isTable() && !other.id().equals(query.id()))
            .filter(other -> other.sink().topic().name().equals(topic))
            .findFirst()
            .map(other -> other.id() + " also writes " + topic + ", and would lose its rows")
            .map(reason -> new Problem(reason, "name a new KAFKA_TOPIC"));
    String fix =
        "to rebuild from what is left, write SET 'ksql.rebuild.allow.partial' = 'true'; above it";
    return shared.or(
        () ->
            dropped(query)
                .filter(reason -> !query.settings().get(Keys.PARTIAL_REBUILD))
                .map(reason -> new Problem(reason, fix)));
  }

  private Optional<Problem> registryRefusal(Query query) {
    if (planned.settings().get(Keys.REGISTRY_URL).isEmpty()) {
      return Optional.empty();
    }
    return Stream.of(query.sink().key(), query.sink().value())
        .flatMap(encoding -> planned.formats().codec(encoding).incompatibilities().stream())
        .findFirst()
        .map(why -> "the Schema Registry would refuse the sink's schema: " + why)
        .map(why -> new Problem(why, "keep the columns compatible, or name a new KAFKA_TOPIC"));
  }

  /** What retention has taken from the topics that a rebuild reads whole. */
  private Optional<String> dropped(Query query) {
    Collection<String> topics =
        query.sink().isTable() ? Planned.sourceTopics(query) : Start.tableTopics(query);
    SortedMap<String, Long> dropped = new TreeMap<>();
    survey.partitions(topics).stream()
        .filter(partition -> survey.start(partition) > 0)
        .forEach(partition -> dropped.merge(partition.topic(), survey.start(partition), Long::sum));
    return dropped.entrySet().stream()
        .map(topic -> topic.getValue() + " records of " + topic.getKey())
        .reduce((one, other) -> one + " and " + other)
        .map(what -> "retention has dropped " + what + ", which a rebuild will lack");
  }

  private Optional<String> resumptionNote(Revision old) {
    if (survey.topic(old.sinkTopic()).filter(old::knows).isEmpty()) {
      return Optional.of(
          "its topic %s has been deleted, and gets only new results; REVISION = %d would fill it again"
              .formatted(old.sinkTopic(), old.number() + 1));
    }
    return Optional.of("it was removed, and carries on from its offsets")
        .filter(note -> old.standing() == Revision.Standing.REMOVED);
  }

  private Optional<String> firstNote(Revision revision) {
    if (!committed(revision).offsets().isEmpty()) {
      return Optional.of(
          "the record does not have it, but its group has offsets: it carries on from them, and its"
              + " state cannot be checked against the files");
    }
    return Optional.of(revision.sinkTopic())
        .filter(topic -> survey.size(List.of(topic)) > 0)
        .filter(topic -> query(revision.query()).statement() instanceof Statement.CreateAs)
        .map(
            topic ->
                topic + " already has records; if ksqlDB wrote them, run ksql-node adopt first");
  }

  /** A deploy changes no topic that exists, so the files may say something else than is so. */
  private List<String> topicNotes() {
    Set<String> notes = new LinkedHashSet<>();
    for (Source source : planned.program().sources()) {
      Integer declared = source.topic().partitions();
      TopicState topic = survey.topics().get(source.topic().name());
      if (topic != null && declared != null && declared != topic.partitionCount()) {
        notes.add(
            "the topic %s keeps its %d partitions, although the files say %d"
                .formatted(topic.name(), topic.partitionCount(), declared));
      }
    }
    for (Query query : planned.program().queries()) {
      Source.Topic sink = query.sink().topic();
      String policy = sink.configs().getOrDefault(TopicConfig.CLEANUP_POLICY_CONFIG, "");
      survey
          .topic(sink.name())
          .filter(topic -> policy.contains("compact") && !topic.cleanupPolicy().contains("compact"))
          .ifPresent(
              topic ->
                  notes.add(
                      "the topic "
                          + topic.name()
                          + " is not compacted, so retention will drop rows of "
                          + query.sink().name()));
    }
    return List.copyOf(notes);
  }
}
