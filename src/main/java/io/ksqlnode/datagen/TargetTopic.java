package io.ksqlnode.datagen;

import io.ksqlnode.deploy.NewTopics;
import io.ksqlnode.deploy.cluster.TopicState;
import io.ksqlnode.deploy.cluster.Topics;
import io.ksqlnode.plan.Source;
import io.ksqlnode.sql.Suggestions;
import java.util.List;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.ApiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds the topic that records are made for, or creates it. */
final class TargetTopic {
  private static final Logger LOG = LoggerFactory.getLogger(TargetTopic.class);

  private TargetTopic() {}

  /** How many partitions the topic has, once it exists. */
  static int partitions(Source.Topic topic, Topics topics) throws InterruptedException {
    try {
      TopicState found = topics.describe(List.of(topic.name())).get(topic.name());
      return found == null ? create(topic, topics) : found.partitionCount();
    } catch (ApiException refused) {
      throw new KafkaException("cannot use the topic " + topic.name(), refused);
    }
  }

  private static int create(Source.Topic topic, Topics topics) throws InterruptedException {
    String near = Suggestions.didYouMean(topic.name(), topics.names());
    TopicState created =
        topics
            .create(List.of(NewTopics.specification(topic, topic.partitions())))
            .get(topic.name());
    if (created == null) {
      // A node that is starting was first.
      Thread.sleep(100);
      return partitions(topic, topics);
    }
    LOG.info("Created the topic {}{}", topic.name(), near == null ? "" : "; " + near);
    return created.partitionCount();
  }
}
