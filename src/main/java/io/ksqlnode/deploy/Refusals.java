package io.ksqlnode.deploy;

import io.ksqlnode.deploy.diff.Change.Kind;
import io.ksqlnode.deploy.diff.Problem;
import io.ksqlnode.deploy.record.DeploymentRecord;
import io.ksqlnode.deploy.record.Revision;
import io.ksqlnode.plan.Query;
import io.ksqlnode.settings.Keys;
import java.util.Collection;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Why a change that the diff allows cannot be made on this cluster. */
record Refusals(Planned planned, DeploymentRecord record, Survey survey) {
  Optional<Problem> of(Query query, Kind kind) {
    if (kind == Kind.UNCHANGED) {
      return Optional.empty();
    }
    return byRegistry(query).or(() -> kind == Kind.REBUILD ? ofRebuild(query) : halfPruned(query));
  }

  /** Why a query cannot be computed again from what its sources hold. */
  Optional<Problem> ofRebuild(Query query) {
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

  /** What retention has taken from the topics that a rebuild reads whole. */
  Optional<String> dropped(Query query) {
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

  private Optional<Problem> byRegistry(Query query) {
    if (planned.settings().get(Keys.REGISTRY_URL).isEmpty()) {
      return Optional.empty();
    }
    return Stream.of(query.sink().key(), query.sink().value())
        .flatMap(encoding -> planned.formats().codec(encoding).incompatibilities().stream())
        .findFirst()
        .map(why -> "the Schema Registry would refuse the sink's schema: " + why)
        .map(why -> new Problem(why, "keep the columns compatible, or name a new KAFKA_TOPIC"));
  }
}
