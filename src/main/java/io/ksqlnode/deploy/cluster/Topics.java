package io.ksqlnode.deploy.cluster;

import static java.util.stream.Collectors.toMap;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.CreateTopicsResult;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.ListTopicsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/** The topics of a cluster. Each method is one batched request. */
public final class Topics {

  private final Admin admin;

  public Topics(Admin admin) {
    this.admin = admin;
  }

  /** Every topic, Kafka's own included. */
  public Set<String> names() {
    return Answers.await(admin.listTopics(new ListTopicsOptions().listInternal(true)).names());
  }

  /** Those of the topics that exist, without their settings. */
  public Map<String, TopicState> describe(Collection<String> names) {
    return describe(names, Set.of());
  }

  /** Those of the topics that exist. Settings take another ACL, so only some come with theirs. */
  public Map<String, TopicState> describe(Collection<String> names, Set<String> withConfig) {
    Map<String, TopicDescription> found =
        Answers.awaitEach(
            admin.describeTopics(names).topicNameValues(), UnknownTopicOrPartitionException.class);
    List<ConfigResource> resources =
        withConfig.stream().filter(found::containsKey).map(Topics::resource).toList();
    Map<ConfigResource, Config> configs = new HashMap<>();
    admin
        .describeConfigs(resources)
        .values()
        .forEach((topic, answer) -> configs.put(topic, Answers.awaitFor(topic.name(), answer)));
    Map<String, TopicState> states = new HashMap<>();
    found.forEach(
        (name, topic) -> {
          Config config = configs.getOrDefault(resource(name), new Config(List.of()));
          String id = topic.topicId().toString();
          int replicas = topic.partitions().get(0).replicas().size();
          states.put(
              name, new TopicState(name, id, topic.partitions().size(), replicas, values(config)));
        });
    return states;
  }

  /** Creates topics, and leaves out of its answer any that somebody else created first. */
  public Map<String, TopicState> create(Collection<NewTopic> topics) {
    CreateTopicsResult result = admin.createTopics(topics);
    Map<String, TopicState> created = new HashMap<>();
    for (String name : Answers.awaitEach(result.values(), TopicExistsException.class).keySet()) {
      int partitions = Answers.await(result.numPartitions(name));
      String id = Answers.await(result.topicId(name)).toString();
      Map<String, String> config = values(Answers.await(result.config(name)));
      int replicas = Answers.await(result.replicationFactor(name));
      created.put(name, new TopicState(name, id, partitions, replicas, config));
    }
    return created;
  }

  public void delete(Collection<String> names) {
    Answers.awaitEach(
        admin.deleteTopics(names).topicNameValues(), UnknownTopicOrPartitionException.class);
  }

  /** The first offsets that retention has left. */
  public Map<TopicPartition, Long> starts(Collection<TopicState> topics) {
    return offsets(topics, OffsetSpec.earliest(), IsolationLevel.READ_UNCOMMITTED);
  }

  /** The offsets after the last records, whether or not their transactions have ended. */
  public Map<TopicPartition, Long> ends(Collection<TopicState> topics) {
    return offsets(topics, OffsetSpec.latest(), IsolationLevel.READ_UNCOMMITTED);
  }

  /** The offsets below which every transaction has ended. */
  public Map<TopicPartition, Long> stableEnds(Collection<TopicState> topics) {
    return offsets(topics, OffsetSpec.latest(), IsolationLevel.READ_COMMITTED);
  }

  private Map<TopicPartition, Long> offsets(
      Collection<TopicState> topics, OffsetSpec spec, IsolationLevel isolation) {
    Map<TopicPartition, OffsetSpec> request = new HashMap<>();
    topics.forEach(topic -> topic.partitions().forEach(partition -> request.put(partition, spec)));
    Map<TopicPartition, Long> offsets = new HashMap<>();
    Answers.await(admin.listOffsets(request, new ListOffsetsOptions(isolation)).all())
        .forEach((partition, found) -> offsets.put(partition, found.offset()));
    return offsets;
  }

  private static ConfigResource resource(String topic) {
    return new ConfigResource(ConfigResource.Type.TOPIC, topic);
  }

  private static Map<String, String> values(Config config) {
    return config.entries().stream()
        .filter(entry -> entry.value() != null)
        .collect(toMap(ConfigEntry::name, ConfigEntry::value));
  }
}
