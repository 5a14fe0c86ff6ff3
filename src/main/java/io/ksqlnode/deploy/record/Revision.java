package io.ksqlnode.deploy.record;

import io.ksqlnode.deploy.cluster.TopicState;
import io.ksqlnode.streams.Names;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * What is recorded of one revision of a query.
 *
 * @param instance new whenever its state starts from nothing, which marks local state as stale
 * @param topics its sources and its sink, as they were when it was last given offsets
 * @param internalTopics its changelogs and repartition topics, upstream first
 * @param formerValues the other shapes of value that it wrote, before changes in place
 */
public record Revision(
    String query,
    int number,
    String instance,
    Standing standing,
    Course course,
    Fingerprint fingerprint,
    Definition definition,
    SortedMap<String, TopicIdentity> topics,
    List<String> internalTopics,
    List<Fingerprint.Part> formerValues) {

  /** Whether the last files that were deployed have the query. */
  public enum Standing {
    DECLARED,
    REMOVED,
    /** Its group and its state are deleted. What is left says who wrote its topic. */
    PRUNED
  }

  /** Tells a topic from another of the same name. */
  public record TopicIdentity(String id, int partitions) {}

  public String applicationId(String service) {
    return Names.applicationId(service, query, number);
  }

  public String sinkTopic() {
    return fingerprint.sink().topic();
  }

  /** Every shape of value that it may have left in its sink. */
  public Stream<Fingerprint.Part> values() {
    return Stream.concat(formerValues.stream(), Stream.of(fingerprint.sink().value()));
  }

  /** Whether this is the very topic that it knew. */
  public boolean knows(TopicState topic) {
    TopicIdentity known = topics.get(topic.name());
    return known != null && known.id().equals(topic.id());
  }

  /** Whether each of its sources is the very topic that it knew. */
  public boolean knowsSources(Map<String, TopicState> cluster) {
    return fingerprint.sources().keySet().stream()
        .map(cluster::get)
        .allMatch(topic -> topic != null && knows(topic));
  }

  public Revision with(Standing other) {
    return placed(instance, other, course, topics);
  }

  public Revision with(Course other) {
    return placed(instance, standing, other, topics);
  }

  /** The same, with no state yet. */
  public Revision afresh(Course start) {
    return placed(UUID.randomUUID().toString(), standing, start, topics);
  }

  /** The same, with its topics as they are now. Those that are missing are left out. */
  public Revision on(Map<String, TopicState> cluster) {
    SortedMap<String, TopicIdentity> now = new TreeMap<>();
    topicNames().stream()
        .map(cluster::get)
        .filter(Objects::nonNull)
        .forEach(t -> now.put(t.name(), new TopicIdentity(t.id(), t.partitionCount())));
    return placed(instance, standing, course, now);
  }

  /** The same run, written as {@code edited} is. */
  public Revision editedTo(Revision edited) {
    return new Revision(
        query,
        number,
        instance,
        Standing.DECLARED,
        course,
        edited.fingerprint,
        edited.definition,
        topics,
        internalTopics,
        values().filter(value -> !value.equals(edited.fingerprint.sink().value())).toList());
  }

  /** Its sources' topics and its sink's. */
  public Set<String> topicNames() {
    Set<String> names = new TreeSet<>(fingerprint.sources().keySet());
    names.add(sinkTopic());
    return names;
  }

  /** The same query, with other values for all that a cluster decides. */
  private Revision placed(
      String instance, Standing standing, Course course, SortedMap<String, TopicIdentity> topics) {
    return new Revision(
        query,
        number,
        instance,
        standing,
        course,
        fingerprint,
        definition,
        topics,
        internalTopics,
        formerValues);
  }
}
