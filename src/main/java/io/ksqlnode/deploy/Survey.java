package io.ksqlnode.deploy;

import io.ksqlnode.deploy.cluster.Groups;
import io.ksqlnode.deploy.cluster.Lock;
import io.ksqlnode.deploy.cluster.TopicState;
import io.ksqlnode.deploy.record.DeploymentRecord;
import io.ksqlnode.deploy.record.RecordTopic;
import io.ksqlnode.deploy.record.Revision;
import io.ksqlnode.plan.Program;
import io.ksqlnode.plan.Query;
import io.ksqlnode.plan.Source;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.streams.Names;
import io.ksqlnode.streams.row.TopicFacts;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.kafka.common.TopicPartition;

/**
 * What a cluster held at one moment.
 *
 * @param topics those that exist, among those that were asked for
 * @param groups by name
 */
record Survey(
    Map<String, TopicState> topics,
    Map<TopicPartition, Long> starts,
    Map<TopicPartition, Long> ends,
    Map<String, Groups.Committed> groups) {

  /** Everything that deploying a program depends on. */
  static Survey of(Site site, Planned planned, DeploymentRecord record) {
    Program program = planned.program();
    Set<String> written = new HashSet<>();
    program.rows().forEach(row -> written.add(row.target().topic().name()));
    written.add(RecordTopic.name(site.service()));
    Set<String> others = new HashSet<>();
    program.sources().stream()
        .map(Source::topic)
        .filter(topic -> topic.partitions() != null)
        .forEach(topic -> others.add(topic.name()));
    return take(site, program.queries(), record, written, others);
  }

  /** What one query depends on. */
  static Survey of(Site site, Query query, DeploymentRecord record) {
    return take(site, List.of(query), record, new HashSet<>(), new HashSet<>());
  }

  private static Survey take(
      Site site,
      List<Query> queries,
      DeploymentRecord record,
      Set<String> written,
      Set<String> others) {
    written.add(Names.deadLetterTopic(site.service()));
    Set<String> data = new HashSet<>();
    for (Query query : queries) {
      written.add(query.sink().topic().name());
      data.add(query.sink().topic().name());
      data.addAll(Planned.sourceTopics(query));
      record.latest(query.id()).ifPresent(latest -> others.addAll(latest.internalTopics()));
    }
    others.addAll(data);
    others.addAll(written);
    Map<String, TopicState> topics = site.topics().describe(others, written);
    List<TopicState> found = data.stream().map(topics::get).filter(Objects::nonNull).toList();
    // In this order, a query that is running elsewhere never seems to be out of range.
    Map<TopicPartition, Long> starts = site.topics().starts(found);
    Map<String, Groups.Committed> groups = groups(site, queries, record, topics);
    return new Survey(topics, starts, site.topics().ends(found), groups);
  }

  private static Map<String, Groups.Committed> groups(
      Site site, List<Query> queries, DeploymentRecord record, Map<String, TopicState> topics) {
    Set<String> names = new HashSet<>();
    Set<String> started = new HashSet<>();
    for (Query query : queries) {
      record.revisions(query.id()).stream()
          .filter(old -> old.course().hasStarted() && old.standing() != Revision.Standing.PRUNED)
          .forEach(old -> started.add(site.group(old)));
      if (topics.containsKey(query.sink().topic().name())) {
        names.add(Names.applicationId(site.service(), query.id(), query.revision()));
      }
    }
    names.addAll(started);
    Map<String, Groups.Committed> groups = new HashMap<>(site.groups().offsets(names));
    // The offsets of a deploy can become visible a moment after its record.
    started.removeIf(name -> !groups.getOrDefault(name, Groups.Committed.NONE).offsets().isEmpty());
    groups.putAll(site.groups().stableOffsets(started));
    return groups;
  }

  /** The same, with topics that have just been created, and so are empty. */
  Survey with(Map<String, TopicState> created) {
    Map<String, TopicState> all = new HashMap<>(topics);
    all.putAll(created);
    return new Survey(all, starts, ends, groups);
  }

  Optional<TopicState> topic(String name) {
    return Optional.ofNullable(topics.get(name));
  }

  List<TopicPartition> partitions(Collection<String> names) {
    return names.stream()
        .flatMap(name -> topic(name).stream())
        .flatMap(topic -> topic.partitions().stream())
        .toList();
  }

  long start(TopicPartition partition) {
    return starts.getOrDefault(partition, 0L);
  }

  long end(TopicPartition partition) {
    return ends.getOrDefault(partition, 0L);
  }

  /** Offsets, so the markers of transactions count, as do records that compaction has removed. */
  long size(Collection<String> names) {
    return partitions(names).stream().mapToLong(each -> end(each) - start(each)).sum();
  }

  /** How many offsets lie between these positions and the ends of their partitions. */
  long unread(Map<TopicPartition, Long> positions) {
    return positions.entrySet().stream().mapToLong(at -> end(at.getKey()) - at.getValue()).sum();
  }

  Groups.Committed committed(String group) {
    return groups.getOrDefault(group, Groups.Committed.NONE);
  }

  /** The last revision before this one that has written its sink's topic. */
  Optional<Revision> predecessor(Revision revision, DeploymentRecord record) {
    return topic(revision.sinkTopic()).flatMap(sink -> record.predecessor(revision, sink));
  }

  /** What a query with these settings must know of its topics, and of the dead-letter topic. */
  Map<String, TopicFacts> facts(Query query) {
    int maxRequestBytes = Lock.maxRequestBytes(query.settings());
    Map<String, TopicFacts> facts = new HashMap<>();
    for (String name : Planned.sourceTopics(query)) {
      topic(name).ifPresent(topic -> facts.put(name, TopicFacts.of(topic.partitionCount())));
    }
    String deadLetters = Names.deadLetterTopic(query.settings().get(Keys.SERVICE_ID));
    for (String name : List.of(query.sink().topic().name(), deadLetters)) {
      topic(name).ifPresent(topic -> facts.put(name, topic.facts(maxRequestBytes)));
    }
    return facts;
  }
}
