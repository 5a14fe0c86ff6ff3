package io.ksqlnode.deploy.cluster;

import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.streams.Names;
import io.ksqlnode.streams.row.TopicFacts;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerGroupMetadata;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.errors.InvalidPidMappingException;
import org.apache.kafka.common.errors.InvalidProducerEpochException;
import org.apache.kafka.common.errors.InvalidTxnStateException;
import org.apache.kafka.common.errors.ProducerFencedException;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/**
 * The right to change a service's deployment: its one transactional id. Whoever takes it next
 * fences this holder, whose open transaction is aborted and whose later ones fail.
 */
public final class Lock implements AutoCloseable {
  private static final int TRANSACTION_TIMEOUT_MS = 30_000;
  private static final int PATIENCE_MS = 15_000;
  private static final int LONGEST_PAUSE_MS = 400;

  private final KafkaProducer<byte[], byte[]> producer;

  private Lock(Settings settings) {
    Map<String, Object> config = settings.producer();
    String service = settings.get(Keys.SERVICE_ID);
    config.put(ProducerConfig.TRANSACTIONAL_ID_CONFIG, Names.prefix(service) + "deploy");
    config.put(ProducerConfig.TRANSACTION_TIMEOUT_CONFIG, TRANSACTION_TIMEOUT_MS);
    config.put(ProducerConfig.MAX_BLOCK_MS_CONFIG, PATIENCE_MS);
    config.put(ProducerConfig.MAX_REQUEST_SIZE_CONFIG, maxRequestBytes(settings));
    producer =
        new KafkaProducer<>(
            Clients.brisk(config), new ByteArraySerializer(), new ByteArraySerializer());
  }

  /** Does some work with the lock, and starts it over whenever another node takes the lock. */
  public static <T> T holding(Settings settings, Function<Lock, T> work) {
    while (true) {
      try (Lock lock = new Lock(settings)) {
        lock.take();
        return work.apply(lock);
      } catch (KafkaException e) {
        if (!isFenced(e)) {
          throw e;
        }
        pause();
      }
    }
  }

  /** The most that a producer with these settings sends at once. */
  public static int maxRequestBytes(Settings settings) {
    Map<String, Object> config = settings.streams();
    String key = ProducerConfig.MAX_REQUEST_SIZE_CONFIG;
    Object given = config.getOrDefault("producer." + key, config.get(key));
    return given == null
        ? TopicFacts.DEFAULT_MAX_RECORD_BYTES
        : Integer.parseInt(given.toString().strip());
  }

  /** Writes records, and the offsets of groups, in one transaction. */
  public void commit(
      List<ProducerRecord<byte[], byte[]>> records,
      Map<String, Map<TopicPartition, Long>> groupOffsets) {
    producer.beginTransaction();
    groupOffsets.forEach(this::sendOffsets);
    // A failed send fails the commit.
    records.forEach(record -> producer.send(record).isDone());
    producer.commitTransaction();
  }

  @Override
  public void close() {
    producer.close(Duration.ZERO);
  }

  private void take() {
    try {
      producer.initTransactions();
    } catch (TimeoutException e) {
      throw new TimeoutException(
          "the cluster has no transaction coordinator; with under three brokers, lower their"
              + " transaction.state.log.replication.factor and transaction.state.log.min.isr");
    }
  }

  /** Kafka has no other way to set, in a transaction, the offsets of a group that one is not in. */
  @SuppressWarnings("removal")
  private void sendOffsets(String group, Map<TopicPartition, Long> offsets) {
    Map<TopicPartition, OffsetAndMetadata> committed = new HashMap<>();
    offsets.forEach((partition, offset) -> committed.put(partition, new OffsetAndMetadata(offset)));
    producer.sendOffsetsToTransaction(committed, new ConsumerGroupMetadata(group));
  }

  private static boolean isFenced(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
        .anyMatch(
            cause ->
                cause instanceof ProducerFencedException
                    || cause instanceof InvalidProducerEpochException
                    || cause instanceof InvalidPidMappingException
                    || cause instanceof InvalidTxnStateException);
  }

  /** Of random length, so that two nodes do not fence each other for ever. */
  private static void pause() {
    try {
      Thread.sleep(ThreadLocalRandom.current().nextInt(LONGEST_PAUSE_MS / 4, LONGEST_PAUSE_MS));
    } catch (InterruptedException e) {
      throw new InterruptException(e);
    }
  }
}
