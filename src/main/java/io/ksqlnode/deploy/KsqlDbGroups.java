package io.ksqlnode.deploy;

import static java.util.stream.Collectors.toSet;

import io.ksqlnode.deploy.cluster.Groups;
import io.ksqlnode.plan.Query;
import io.ksqlnode.sql.tree.Statement;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;

/** The consumer groups of one ksqlDB service, and which query each could have run. */
final class KsqlDbGroups {
  private final String prefix;
  private final Map<String, Groups.Committed> groups;
  private final Set<String> active;

  KsqlDbGroups(Groups cluster, String service) {
    prefix = "_confluent-ksql-" + service + "query_";
    List<String> names = cluster.names().stream().filter(name -> name.startsWith(prefix)).toList();
    active = cluster.active(names);
    groups = new TreeMap<>(cluster.offsets(names));
    groups.putAll(cluster.stableOffsets(names.stream().filter(n -> !active.contains(n)).toList()));
  }

  String prefix() {
    return prefix;
  }

  boolean isEmpty() {
    return groups.isEmpty();
  }

  boolean isActive(String group) {
    return active.contains(group);
  }

  Map<TopicPartition, Long> offsets(String group) {
    return groups.getOrDefault(group, Groups.Committed.NONE).offsets();
  }

  /** The group with this name, or with this query id of ksqlDB's. */
  Optional<String> named(String name) {
    return Stream.of(name, prefix + name).filter(groups::containsKey).findFirst();
  }

  /** ksqlDB numbers its queries by position, and so leaves a group behind at each renumbering. */
  List<String> candidates(Query query) {
    return groups.keySet().stream()
        .filter(group -> isActive(group) || !offsets(group).isEmpty())
        .filter(group -> couldHaveRun(group, query))
        .toList();
  }

  private boolean couldHaveRun(String group, Query query) {
    String id = group.substring(prefix.length());
    String unnumbered = id.replaceFirst("_[0-9]+$", "");
    if (query.statement() instanceof Statement.CreateAs) {
      String usual = (query.sink().isTable() ? "CTAS_" : "CSAS_") + query.sink().name();
      return unnumbered.equalsIgnoreCase(usual)
          || (!query.id().equals(usual) && id.equalsIgnoreCase(query.id()));
    }
    Set<String> read =
        offsets(group).keySet().stream()
            .map(TopicPartition::topic)
            .filter(topic -> !topic.startsWith(group))
            .collect(toSet());
    return id.equalsIgnoreCase(query.id())
        || (unnumbered.equalsIgnoreCase("INSERTQUERY")
            && Planned.sourceTopics(query).containsAll(read));
  }
}
