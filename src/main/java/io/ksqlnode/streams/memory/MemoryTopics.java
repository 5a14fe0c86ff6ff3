package io.ksqlnode.streams.memory;

import io.ksqlnode.streams.flow.Router;
import io.ksqlnode.streams.row.TopicFacts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.record.TimestampType;

/** Topics that hold their committed records on the heap. One that is not made has one partition. */
public final class MemoryTopics {
  private final Map<String, Topic> topics = new HashMap<>();

  private record Topic(
      List<List<ConsumerRecord<byte[], byte[]>>> partitions,
      List<ConsumerRecord<byte[], byte[]>> all) {
    Topic(int partitions) {
      this(
          Stream.<List<ConsumerRecord<byte[], byte[]>>>generate(ArrayList::new)
              .limit(partitions)
              .toList(),
          new ArrayList<>());
    }
  }

  public void create(String name, int partitions) {
    topics.putIfAbsent(name, new Topic(partitions));
  }

  public TopicFacts facts(String name) {
    return TopicFacts.of(topic(name).partitions().size());
  }

  /** Appends a record where Kafka's producer would. Without a timestamp it gets 0. */
  public void append(ProducerRecord<byte[], byte[]> record) {
    Topic topic = topic(record.topic());
    int partition = 0;
    if (record.partition() != null) {
      partition = record.partition();
    } else if (record.key() != null) {
      partition = Router.ofKey(record.key(), topic.partitions().size());
    }
    List<ConsumerRecord<byte[], byte[]>> log = topic.partitions().get(partition);
    ConsumerRecord<byte[], byte[]> stored =
        new ConsumerRecord<>(
            record.topic(),
            partition,
            log.size(),
            record.timestamp() == null ? 0 : record.timestamp(),
            TimestampType.CREATE_TIME,
            record.key() == null ? -1 : record.key().length,
            record.value() == null ? -1 : record.value().length,
            record.key(),
            record.value(),
            record.headers(),
            Optional.empty());
    log.add(stored);
    topic.all().add(stored);
  }

  /** A topic's records, in the order in which they were appended. */
  public List<ConsumerRecord<byte[], byte[]>> records(String name) {
    return Collections.unmodifiableList(topic(name).all());
  }

  List<ConsumerRecord<byte[], byte[]>> records(String name, int partition) {
    return topic(name).partitions().get(partition);
  }

  private Topic topic(String name) {
    return topics.computeIfAbsent(name, unused -> new Topic(1));
  }
}
