package io.ksqlnode.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.ksqlnode.KsqlNode;
import io.ksqlnode.settings.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.Future;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.utils.Utils;
import org.jspecify.annotations.Nullable;
import org.testcontainers.kafka.KafkaContainer;

/** A real broker for integration tests, with what they need to write and read its topics. */
public final class TestKafka {
  private static @Nullable TestKafka shared;

  private final String bootstrapServers;
  private final Admin admin;
  private final KafkaProducer<byte[], byte[]> producer;

  /** Clients of a broker that the test runs itself. */
  public TestKafka(String bootstrapServers) {
    this.bootstrapServers = bootstrapServers;
    admin = Admin.create(client());
    producer = new KafkaProducer<>(client(), new ByteArraySerializer(), new ByteArraySerializer());
  }

  /**
   * The one broker of this JVM, so tests use {@link #unique} names. It runs in process, or in
   * Docker if the system property {@code kafka.image} names an image. It creates no topic unasked.
   */
  public static synchronized TestKafka shared() {
    if (shared == null) {
      String image = System.getProperty("kafka.image", "");
      shared = new TestKafka(image.isEmpty() ? startInProcess() : startContainer(image));
    }
    return shared;
  }

  /** A name for a topic or a service that no other test has. */
  public static String unique(String prefix) {
    return prefix + "-" + UUID.randomUUID().toString().substring(0, 8);
  }

  public String bootstrapServers() {
    return bootstrapServers;
  }

  /** Settings for a new service on this broker, with HTTP on any free port. */
  public Settings settings(Path stateDirectory) {
    return Settings.defaults().with(newService(stateDirectory));
  }

  /** A node with those {@link #settings}. */
  public KsqlNode.Builder node(Path stateDirectory) {
    KsqlNode.Builder builder = KsqlNode.builder();
    newService(stateDirectory).forEach(builder::set);
    return builder;
  }

  /** Shared: do not close it. */
  public Admin admin() {
    return admin;
  }

  /** Creates a topic with a unique name, and returns that. */
  public String newTopic(String prefix, int partitions) {
    String name = unique(prefix);
    createTopic(name, partitions);
    return name;
  }

  public void createTopic(String name, int partitions) {
    get(admin.createTopics(List.of(new NewTopic(name, partitions, (short) 1))).all());
    Eventually.until("the topic " + name, () -> topics().contains(name));
  }

  public List<String> topics() {
    return List.copyOf(get(admin.listTopics().names()));
  }

  /** Writes a record of text, and waits until the broker has it. */
  public void send(String topic, @Nullable String key, @Nullable String value) {
    send(List.of(new ProducerRecord<>(topic, bytes(key), bytes(value))));
  }

  public void send(List<ProducerRecord<byte[], byte[]>> records) {
    var sent = records.stream().map(producer::send).toList();
    producer.flush();
    sent.forEach(TestKafka::get);
  }

  /** All that is committed in a topic now, a partition at a time. A missing topic has nothing. */
  public List<ConsumerRecord<byte[], byte[]>> records(String topic) {
    Map<String, Object> config = client();
    config.put("isolation.level", "read_committed");
    config.put("allow.auto.create.topics", false);
    config.put("fetch.max.wait.ms", 10);
    List<ConsumerRecord<byte[], byte[]>> records = new ArrayList<>();
    try (var consumer =
        new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer())) {
      for (int number = 0; number < consumer.partitionsFor(topic).size(); number++) {
        TopicPartition partition = new TopicPartition(topic, number);
        consumer.assign(List.of(partition));
        consumer.seekToBeginning(List.of(partition));
        long end = consumer.endOffsets(List.of(partition)).get(partition);
        while (consumer.position(partition) < end) {
          consumer.poll(Duration.ofMillis(50)).forEach(records::add);
        }
      }
    }
    return records;
  }

  /** The values of {@link #records}, as text. */
  public List<@Nullable String> values(String topic) {
    return records(topic).stream().map(record -> text(record.value())).toList();
  }

  /** The last value of each key that has no tombstone, as text. */
  public Map<String, String> table(String topic) {
    Map<String, String> rows = new TreeMap<>();
    records(topic)
        .forEach(record -> rows.compute(text(record.key()), (key, old) -> text(record.value())));
    return rows;
  }

  /** Closes the clients of a broker that the test runs itself. */
  public void closeClients() {
    producer.close(Duration.ZERO);
    admin.close(Duration.ZERO);
  }

  public static byte @Nullable [] bytes(@Nullable String text) {
    return text == null ? null : text.getBytes(UTF_8);
  }

  public static @Nullable String text(byte @Nullable [] bytes) {
    return bytes == null ? null : new String(bytes, UTF_8);
  }

  /** The result of an admin or producer call. */
  public static <T> T get(Future<T> future) {
    try {
      return future.get();
    } catch (Exception e) {
      throw new AssertionError(e);
    }
  }

  private Map<String, Object> newService(Path stateDirectory) {
    Map<String, Object> settings = client();
    settings.putAll(
        Map.of(
            "ksql.service.id", unique("test"), "state.dir", stateDirectory, "ksql.http.port", 0));
    return settings;
  }

  private Map<String, Object> client() {
    return new HashMap<>(Map.of("bootstrap.servers", bootstrapServers));
  }

  private static String startContainer(String image) {
    KafkaContainer container =
        new KafkaContainer(image).withEnv("KAFKA_AUTO_CREATE_TOPICS_ENABLE", "false");
    container.start();
    return container.getBootstrapServers();
  }

  private static String startInProcess() {
    try {
      Path directory = Files.createTempDirectory("ksql-node-kafka");
      LocalKafka kafka =
          LocalKafka.start(
              directory,
              0,
              Map.of("auto.create.topics.enable", "false", "group.min.session.timeout.ms", "500"));
      Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(kafka, directory)));
      return kafka.bootstrapServers();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void stop(LocalKafka kafka, Path directory) {
    kafka.close();
    try {
      Utils.delete(directory.toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
