package io.ksqlnode.deploy.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import io.ksqlnode.deploy.cluster.Lock;
import io.ksqlnode.deploy.cluster.TopicReader;
import io.ksqlnode.deploy.cluster.Topics;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.streams.Names;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.TimeoutException;

/** The compacted topic that holds a service's deployment record. Any thread may read it. */
public final class RecordTopic implements AutoCloseable {
  private final Settings settings;
  private final Topics topics;
  private final TopicReader reader;
  private final TopicPartition partition;
  private final Map<String, Item> items = new HashMap<>();

  /** Why a key's last value cannot be read. A later value or a tombstone mends that. */
  private final Map<String, RecordFormatException> unreadable = new TreeMap<>();

  private DeploymentRecord record = DeploymentRecord.EMPTY;
  private boolean exists;
  private long position;

  public RecordTopic(Settings settings, Topics topics) {
    this.settings = settings;
    this.topics = topics;
    reader = new TopicReader(settings);
    partition = new TopicPartition(name(settings.get(Keys.SERVICE_ID)), 0);
  }

  public static String name(String service) {
    return Names.prefix(service) + "deployments";
  }

  /** How the topic is created. */
  public static NewTopic specification(Settings settings) {
    Optional<Short> replicas = settings.get(Keys.INTERNAL_REPLICAS).map(Integer::shortValue);
    return new NewTopic(name(settings.get(Keys.SERVICE_ID)), Optional.of(1), replicas)
        .configs(Map.of(TopicConfig.CLEANUP_POLICY_CONFIG, TopicConfig.CLEANUP_POLICY_COMPACT));
  }

  /**
   * The record as it stands now. It is the same object for as long as nothing is written.
   *
   * @throws RecordFormatException if this version cannot read all of it
   */
  public synchronized DeploymentRecord read() {
    exists = exists || !topics.describe(List.of(partition.topic())).isEmpty();
    long end = exists ? reader.stableEnd(partition) : 0;
    if (end > position) {
      reader.read(partition, position, end, this::take);
      position = end;
      record = assemble();
    }
    unreadable.values().stream().findFirst().ifPresent(RecordTopic::fail);
    return record;
  }

  /** An item, ready to be committed with the {@link Lock}. */
  public ProducerRecord<byte[], byte[]> encode(Item item) {
    return new ProducerRecord<>(partition.topic(), 0, item.key().getBytes(UTF_8), item.value());
  }

  /** Waits until what has just been committed over {@code before} can be read. */
  public DeploymentRecord awaitChange(DeploymentRecord before) {
    long deadline = System.nanoTime() + Duration.ofSeconds(30).toNanos();
    DeploymentRecord now = read();
    for (; now.equals(before); now = read()) {
      if (System.nanoTime() - deadline > 0) {
        throw new TimeoutException("a commit to " + partition.topic() + " cannot be read yet");
      }
      LockSupport.parkNanos(Duration.ofMillis(2).toNanos());
    }
    return now;
  }

  /**
   * Replaces a revision and sets its group's offsets, unless another node has moved it on.
   *
   * @return whether it did
   */
  public boolean replace(Revision seen, Revision next, Map<TopicPartition, Long> offsets) {
    return Lock.holding(
        settings,
        lock -> {
          DeploymentRecord current = read();
          if (!current.latest(seen.query()).equals(Optional.of(seen))) {
            return false;
          }
          String group = next.applicationId(settings.get(Keys.SERVICE_ID));
          lock.commit(
              List.of(encode(Item.of(next))),
              offsets.isEmpty() ? Map.of() : Map.of(group, offsets));
          awaitChange(current);
          return true;
        });
  }

  @Override
  public synchronized void close() {
    reader.close();
  }

  private boolean take(ConsumerRecord<byte[], byte[]> read) {
    String key = read.key() == null ? "" : new String(read.key(), UTF_8);
    items.remove(key);
    unreadable.remove(key);
    try {
      if (read.value() != null) {
        items.put(key, Item.read(read.value(), key + " in the topic " + partition.topic()));
      }
    } catch (RecordFormatException e) {
      unreadable.put(key, e);
    }
    return true;
  }

  private DeploymentRecord assemble() {
    return DeploymentRecord.of(
        items.values().stream().map(Item::revision).filter(Objects::nonNull).toList(),
        items.values().stream()
            .map(Item::row)
            .filter(Objects::nonNull)
            .collect(toMap(Item.Row::marker, Item.Row::topicId, (first, second) -> first)));
  }

  private static void fail(RecordFormatException problem) {
    throw problem;
  }
}
