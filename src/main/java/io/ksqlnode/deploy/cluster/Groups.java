package io.ksqlnode.deploy.cluster;

import static java.util.stream.Collectors.toMap;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ConsumerGroupDescription;
import org.apache.kafka.clients.admin.GroupListing;
import org.apache.kafka.clients.admin.ListConsumerGroupOffsetsOptions;
import org.apache.kafka.clients.admin.ListConsumerGroupOffsetsSpec;
import org.apache.kafka.clients.admin.ListGroupsOptions;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.GroupIdNotFoundException;

/** The consumer groups of a cluster. Each method is one batched request. */
public final class Groups {
  private final Admin admin;

  /**
   * The offsets of a group.
   *
   * @param byQuery whether Kafka Streams has committed any of them, and not only a deploy
   */
  public record Committed(Map<TopicPartition, Long> offsets, boolean byQuery) {
    public static final Committed NONE = new Committed(Map.of(), false);
  }

  public Groups(Admin admin) {
    this.admin = admin;
  }

  public List<String> names() {
    return Answers.await(admin.listGroups(ListGroupsOptions.forConsumerGroups()).all()).stream()
        .map(GroupListing::groupId)
        .sorted()
        .toList();
  }

  /** Those of the groups that have members. */
  public SortedSet<String> active(Collection<String> groups) {
    return Answers.awaitEach(
            admin.describeConsumerGroups(groups).describedGroups(), GroupIdNotFoundException.class)
        .values()
        .stream()
        .filter(group -> !group.members().isEmpty())
        .map(ConsumerGroupDescription::groupId)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** The committed offsets of each group, which an open transaction may yet move. */
  public Map<String, Committed> offsets(Collection<String> groups) {
    return fetch(groups, false);
  }

  public Map<TopicPartition, Long> offsets(String group) {
    return offsets(List.of(group)).getOrDefault(group, Committed.NONE).offsets();
  }

  /** The committed offsets of each group, once its open transactions have ended. */
  public Map<String, Committed> stableOffsets(Collection<String> groups) {
    return fetch(groups, true);
  }

  public Map<TopicPartition, Long> stableOffsets(String group) {
    return stableOffsets(List.of(group)).getOrDefault(group, Committed.NONE).offsets();
  }

  /** Has a new cluster set up its group coordinator, without waiting for that. */
  public void wakeCoordinator(String group) {
    admin.listConsumerGroupOffsets(group);
  }

  /** Fails for a group that has members. */
  public void delete(Collection<String> groups) {
    Answers.awaitEach(
        admin.deleteConsumerGroups(groups).deletedGroups(), GroupIdNotFoundException.class);
  }

  private Map<String, Committed> fetch(Collection<String> groups, boolean stable) {
    Map<String, ListConsumerGroupOffsetsSpec> request = new HashMap<>();
    groups.forEach(group -> request.put(group, new ListConsumerGroupOffsetsSpec()));
    Map<String, Committed> offsets = new HashMap<>();
    if (!groups.isEmpty()) {
      ListConsumerGroupOffsetsOptions options =
          new ListConsumerGroupOffsetsOptions().requireStable(stable);
      Answers.await(admin.listConsumerGroupOffsets(request, options).all())
          .forEach((group, found) -> offsets.put(group, positions(found)));
    }
    return offsets;
  }

  private static Committed positions(Map<TopicPartition, OffsetAndMetadata> found) {
    Map<TopicPartition, Long> offsets =
        found.entrySet().stream()
            .filter(entry -> entry.getValue() != null)
            .collect(toMap(Map.Entry::getKey, entry -> entry.getValue().offset()));
    return new Committed(
        offsets, found.values().stream().anyMatch(o -> o != null && !o.metadata().isEmpty()));
  }
}
