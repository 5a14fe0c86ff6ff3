package io.ksqlnode.datagen;

import io.ksqlnode.plan.Source;
import io.ksqlnode.sql.Suggestions;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds the topics that records are made for, or creates them. */
final class Topics {
  private static final Logger LOG = LoggerFactory.getLogger(Topics.class);

  private Topics() {}

  /** How many partitions the topic has, once it exists. */
  static int partitionsOf(Source.Topic topic, Admin admin) throws InterruptedException {
    try {
      var described = admin.describeTopics(List.of(topic.name())).allTopicNames().get();
      return described.values().iterator().next().partitions().size();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof UnknownTopicOrPartitionException) {
        return create(topic, admin);
      }
      throw new KafkaException("cannot use the topic " + topic.name(), e.getCause());
    }
  }

  private static int create(Source.Topic topic, Admin admin) throws InterruptedException {
    Optional<Short> replicas = Optional.ofNullable(topic.replicas()).map(Integer::shortValue);
    NewTopic wanted =
        new NewTopic(topic.name(), Optional.ofNullable(topic.partitions()), replicas)
            .configs(topic.configs());
    try {
      String near = Suggestions.didYouMean(topic.name(), admin.listTopics().names().get());
      int partitions = admin.createTopics(List.of(wanted)).numPartitions(topic.name()).get();
      LOG.info("Created the topic {}{}", topic.name(), near == null ? "" : "; " + near);
      return partitions;
    } catch (ExecutionException e) {
      if (e.getCause() instanceof TopicExistsException) {
        // A node that is starting was first.
        Thread.sleep(100);
        return partitionsOf(topic, admin);
      }
      throw new KafkaException("cannot create the topic " + topic.name(), e.getCause());
    }
  }
}
