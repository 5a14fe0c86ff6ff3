package io.ksqlnode.node;

import static java.util.stream.Collectors.toMap;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListConsumerGroupOffsetsResult;
import org.apache.kafka.clients.admin.ListConsumerGroupOffsetsSpec;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/** Asks the cluster where topics end and how far groups have come, in batches. */
final class Offsets {
  private final Admin admin;

  Offsets(Admin admin) {
    this.admin = admin;
  }

  /** The end of each partition. A topic that does not exist has none. */
  Map<TopicPartition, Long> ends(Collection<String> topics, IsolationLevel isolation)
      throws ExecutionException, InterruptedException {
    Map<TopicPartition, OffsetSpec> wanted = new HashMap<>();
    for (KafkaFuture<TopicDescription> answer :
        admin.describeTopics(topics).topicNameValues().values()) {
      try {
        TopicDescription topic = answer.get();
        topic
            .partitions()
            .forEach(
                each ->
                    wanted.put(
                        new TopicPartition(topic.name(), each.partition()), OffsetSpec.latest()));
      } catch (ExecutionException e) {
        if (!(e.getCause() instanceof UnknownTopicOrPartitionException)) {
          throw e;
        }
      }
    }
    if (wanted.isEmpty()) {
      return Map.of();
    }
    return admin
        .listOffsets(wanted, new ListOffsetsOptions(isolation))
        .all()
        .get()
        .entrySet()
        .stream()
        .collect(toMap(Map.Entry::getKey, end -> end.getValue().offset()));
  }

  /** Each group's committed offsets. */
  Map<String, Map<TopicPartition, Long>> committed(Collection<String> groups)
      throws ExecutionException, InterruptedException {
    if (groups.isEmpty()) {
      return Map.of();
    }
    ListConsumerGroupOffsetsResult answer =
        admin.listConsumerGroupOffsets(
            groups.stream().collect(toMap(id -> id, id -> new ListConsumerGroupOffsetsSpec())));
    Map<String, Map<TopicPartition, Long>> result = new HashMap<>();
    for (String group : groups) {
      result.put(
          group,
          answer.partitionsToOffsetAndMetadata(group).get().entrySet().stream()
              .filter(entry -> entry.getValue() != null)
              .collect(toMap(Map.Entry::getKey, entry -> entry.getValue().offset())));
    }
    return result;
  }
}
