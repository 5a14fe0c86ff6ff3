package io.ksqlnode.deploy.record;

import io.ksqlnode.deploy.cluster.TopicState;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * All that a service has deployed.
 *
 * @param queries the revisions of each query, by number
 * @param rows the rows of INSERT ... VALUES that are written, each with the id of its topic then
 */
public record DeploymentRecord(
    SortedMap<String, SortedMap<Integer, Revision>> queries, Map<String, String> rows) {

  public static final DeploymentRecord EMPTY = of(List.of(), Map.of());

  public static DeploymentRecord of(Collection<Revision> revisions, Map<String, String> rows) {
    SortedMap<String, SortedMap<Integer, Revision>> queries = new TreeMap<>();
    for (Revision revision : revisions) {
      queries
          .computeIfAbsent(revision.query(), first -> new TreeMap<>())
          .put(revision.number(), revision);
    }
    return new DeploymentRecord(queries, Map.copyOf(rows));
  }

  /** Every revision of every query. */
  public Stream<Revision> revisions() {
    return queries.values().stream().flatMap(revisions -> revisions.values().stream());
  }

  /** The revisions of a query, lowest first. */
  public List<Revision> revisions(String query) {
    return List.copyOf(queries.getOrDefault(query, Collections.emptySortedMap()).values());
  }

  /** The highest revision of a query. */
  public Optional<Revision> latest(String query) {
    return revisions(query).stream().reduce((lower, higher) -> higher);
  }

  /** The highest revision of each query that the last files had. */
  public Stream<Revision> declared() {
    return queries.keySet().stream()
        .flatMap(query -> latest(query).stream())
        .filter(revision -> revision.standing() == Revision.Standing.DECLARED);
  }

  /** The last revision before this one that has written the topic. */
  public Optional<Revision> predecessor(Revision revision, TopicState sink) {
    return revisions(revision.query()).stream()
        .filter(other -> other.number() < revision.number() && other.course().hasStarted())
        .filter(other -> other.sinkTopic().equals(sink.name()) && other.knows(sink))
        .reduce((lower, higher) -> higher);
  }
}
