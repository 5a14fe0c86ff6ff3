package io.ksqlnode.streams.kafka;

import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.streams.Dataflow;
import io.ksqlnode.streams.flow.Stage;
import io.ksqlnode.streams.row.TopicFacts;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.function.UnaryOperator;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.StreamsConfig;

/**
 * The Kafka Streams settings of an application. One query alone gets every core and large buffers;
 * each of a hundred gets little memory, and wakes seldom. A user's setting wins, except where the
 * operators depend on ours.
 */
final class Tuning {
  private static final int KIB = 1024;
  private static final int MIB = 1024 * KIB;
  private static final int MIN_BATCH_BYTES = 16 * KIB;
  private static final int MAX_BATCH_BYTES = 256 * KIB;
  private static final int COMMIT_CEILING_MILLIS = 10_000;

  private final Map<String, Object> config;

  private Tuning(Settings settings) {
    config = new HashMap<>(settings.streams());
  }

  static Properties of(Settings settings, Dataflow dataflow, int queries, MemoryBudget memory) {
    int cores = Runtime.getRuntime().availableProcessors();
    int tasks = dataflow.stages().stream().mapToInt(Stage::partitions).max().orElseThrow();
    int threads = (int) clamp(2L * cores / queries, 1, Math.min(cores, tasks));
    Tuning tuning = new Tuning(settings);
    if (dataflow.hasState()) {
      // State spans several changelog records, of which a crash must leave all or none.
      tuning.config.put(StreamsConfig.PROCESSING_GUARANTEE_CONFIG, StreamsConfig.EXACTLY_ONCE_V2);
    }
    tuning.streams(threads);
    tuning.fitBatches(dataflow.output().maxBatchBytes());
    tuning.buffers(memory.clientBytes() / queries / threads);
    tuning.timers(queries);
    tuning.config.putIfAbsent(
        StreamsConfig.STATESTORE_UNCOMMITTED_MAX_BYTES_CONFIG, memory.uncommittedBytes() / queries);
    Properties properties = new Properties();
    properties.putAll(tuning.config);
    properties.put(StreamsConfig.APPLICATION_ID_CONFIG, dataflow.applicationId());
    properties.put(StreamsConfig.STATE_DIR_CONFIG, settings.get(Keys.STATE_DIR).toString());
    properties.put(StreamsConfig.DEFAULT_KEY_SERDE_CLASS_CONFIG, Serdes.ByteArraySerde.class);
    properties.put(StreamsConfig.DEFAULT_VALUE_SERDE_CLASS_CONFIG, Serdes.ByteArraySerde.class);
    // Operators merge their inputs themselves, by event time.
    properties.put(StreamsConfig.MAX_TASK_IDLE_MS_CONFIG, StreamsConfig.MAX_TASK_IDLE_MS_DISABLED);
    properties.put(SharedRocksDb.BUDGET, memory);
    return properties;
  }

  /** A record ends a poll at once, but a stop or a rebalance waits it out. */
  static Duration quietPeriod(int queries) {
    return Duration.ofMillis(clamp(40L * queries, 1_000, 4_000));
  }

  private void streams(int threads) {
    config.putIfAbsent(StreamsConfig.NUM_STREAM_THREADS_CONFIG, threads);
    config.putIfAbsent(StreamsConfig.COMMIT_INTERVAL_MS_CONFIG, COMMIT_CEILING_MILLIS);
    config.putIfAbsent(StreamsConfig.POLL_MS_CONFIG, 20);
    config.putIfAbsent(StreamsConfig.ROCKSDB_CONFIG_SETTER_CLASS_CONFIG, SharedRocksDb.class);
    // Operators write internal records of up to this size, whatever the broker's default.
    config.putIfAbsent(
        StreamsConfig.topicPrefix(TopicConfig.MAX_MESSAGE_BYTES_CONFIG),
        Integer.toString(TopicFacts.DEFAULT_MAX_RECORD_BYTES));
    config.putIfAbsent(StreamsConfig.LOG_SUMMARY_INTERVAL_MS_CONFIG, -1);
    config.putIfAbsent(StreamsConfig.ENABLE_METRICS_PUSH_CONFIG, false);
    config.putIfAbsent(StreamsConfig.METRIC_REPORTER_CLASSES_CONFIG, "");
    if (StreamsConfig.EXACTLY_ONCE_V2.equals(
        config.get(StreamsConfig.PROCESSING_GUARANTEE_CONFIG))) {
      // Streams then tells a store of each commit, for which LocalStore waits.
      config.put(StreamsConfig.TRANSACTIONAL_STATE_STORES_CONFIG, true);
      long interval =
          Long.parseLong(String.valueOf(config.get(StreamsConfig.COMMIT_INTERVAL_MS_CONFIG)));
      producer(ProducerConfig.TRANSACTION_TIMEOUT_CONFIG, (int) interval + 20_000);
    }
    // Aborted rows must not be read, whatever this query's own guarantee.
    consumer(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
  }

  /**
   * The producer halves a refused batch one round trip at a time, which can outlast a transaction.
   * It only guesses at a compressed batch's size, so those for a small topic are not compressed.
   */
  private void fitBatches(int maxBytes) {
    if (maxBytes < 2 * MAX_BATCH_BYTES) {
      producer(ProducerConfig.COMPRESSION_TYPE_CONFIG, "none");
      producer(ProducerConfig.BATCH_SIZE_CONFIG, Math.min(maxBytes, MIN_BATCH_BYTES));
    }
  }

  private void buffers(long bytesPerThread) {
    int half = (int) (bytesPerThread / 2);
    consumer(ConsumerConfig.MAX_POLL_RECORDS_CONFIG, (int) clamp(half / (8 * KIB), 1_000, 4_000));
    consumer(ConsumerConfig.RECEIVE_BUFFER_CONFIG, -1);
    consumer(ConsumerConfig.FETCH_MAX_BYTES_CONFIG, (int) clamp(half / 2, 256 * KIB, 16 * MIB));
    consumer(
        ConsumerConfig.MAX_PARTITION_FETCH_BYTES_CONFIG, (int) clamp(half / 8, 128 * KIB, MIB));
    producer(ProducerConfig.SEND_BUFFER_CONFIG, -1);
    producer(ProducerConfig.COMPRESSION_TYPE_CONFIG, "lz4");
    producer(ProducerConfig.BUFFER_MEMORY_CONFIG, clamp(half, 2 * MIB, 32 * MIB));
    producer(
        ProducerConfig.BATCH_SIZE_CONFIG, (int) clamp(half / 64, MIN_BATCH_BYTES, MAX_BATCH_BYTES));
  }

  private void timers(int queries) {
    int heartbeat = (int) clamp(100L * queries, 500, 6_000);
    consumer(ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG, heartbeat);
    consumer(ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG, Math.max(10_000, 4 * heartbeat));
    // The consumer's heartbeat thread wakes this often.
    consumer(ConsumerConfig.RETRY_BACKOFF_MS_CONFIG, clamp(10L * queries, 50, 1_000));
    if (!isSet(StreamsConfig::consumerPrefix, ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG)) {
      config.putIfAbsent(
          StreamsConfig.mainConsumerPrefix(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG),
          (int) clamp(50L * queries, 100, 5_000));
    }
    // A transaction that starts right after the last may have to ask again.
    producer(ProducerConfig.RETRY_BACKOFF_MS_CONFIG, 10);
  }

  private void consumer(String key, Object value) {
    client(StreamsConfig::consumerPrefix, key, value);
  }

  private void producer(String key, Object value) {
    client(StreamsConfig::producerPrefix, key, value);
  }

  private void client(UnaryOperator<String> prefix, String key, Object value) {
    if (!isSet(prefix, key)) {
      config.put(prefix.apply(key), value);
    }
  }

  private boolean isSet(UnaryOperator<String> prefix, String key) {
    return config.containsKey(key) || config.containsKey(prefix.apply(key));
  }

  private static long clamp(long value, long least, long most) {
    return Math.max(least, Math.min(value, most));
  }
}
