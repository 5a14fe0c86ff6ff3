package io.ksqlnode.query;

import io.ksqlnode.node.Broker;
import io.ksqlnode.node.Causes;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.Suggestions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListTopicsOptions;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.InvalidTopicException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.jspecify.annotations.Nullable;

/** The cluster's topics. It connects when it is first asked. */
final class Topics implements AutoCloseable {
  private final Settings settings;
  private @Nullable Admin admin;

  Topics(Settings settings) {
    this.settings = settings;
  }

  static List<TopicPartition> partitions(String topic, int count) {
    return IntStream.range(0, count).mapToObj(each -> new TopicPartition(topic, each)).toList();
  }

  /**
   * How many partitions a topic has. One that does not exist is an error at the span.
   *
   * @param hint for that error; if null, the nearest name
   */
  int partitionCount(String topic, Span span, @Nullable String hint) throws InterruptedException {
    Optional<TopicDescription> found = describe(topic);
    if (found.isEmpty()) {
      throw Diagnostic.error("unknown-topic", "there is no topic " + topic, span)
          .withHint(hint == null ? Suggestions.didYouMean(topic, names()) : hint)
          .exception();
    }
    return found.get().partitions().size();
  }

  Optional<TopicDescription> describe(String topic) throws InterruptedException {
    return describe(List.of(topic)).stream().findFirst();
  }

  /** Those of the topics that exist. */
  List<TopicDescription> describe(Collection<String> topics) throws InterruptedException {
    List<TopicDescription> found = new ArrayList<>();
    for (KafkaFuture<TopicDescription> answer :
        new TreeMap<>(admin().describeTopics(topics).topicNameValues()).values()) {
      try {
        found.add(answer.get());
      } catch (ExecutionException e) {
        if (!(e.getCause() instanceof UnknownTopicOrPartitionException
            || e.getCause() instanceof InvalidTopicException)) {
          throw failure(e);
        }
      }
    }
    return found;
  }

  Set<String> names() throws InterruptedException {
    try {
      return admin().listTopics(new ListTopicsOptions().listInternal(true)).names().get();
    } catch (ExecutionException e) {
      throw failure(e);
    }
  }

  /** The offsets between a topic's start and end, which counts gaps and transaction markers. */
  long offsets(TopicDescription topic) throws InterruptedException {
    return sum(topic, OffsetSpec.latest()) - sum(topic, OffsetSpec.earliest());
  }

  @Override
  public void close() {
    if (admin != null) {
      admin.close(Duration.ZERO);
    }
  }

  Admin admin() throws InterruptedException {
    if (admin == null) {
      admin = Broker.connect(settings);
    }
    return admin;
  }

  private long sum(TopicDescription topic, OffsetSpec which) throws InterruptedException {
    Map<TopicPartition, OffsetSpec> asked = new HashMap<>();
    partitions(topic.name(), topic.partitions().size()).forEach(each -> asked.put(each, which));
    try {
      return admin().listOffsets(asked).all().get().values().stream()
          .mapToLong(answer -> answer.offset())
          .sum();
    } catch (ExecutionException e) {
      throw failure(e);
    }
  }

  private static KafkaException failure(ExecutionException e) {
    return new KafkaException(Causes.describe(e), e);
  }
}
