package io.ksqlnode.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Loads the input and clears what runs leave behind. */
public final class Topics implements AutoCloseable {
  static final int PARTITIONS = 4;
  private static final Set<String> INPUTS = Set.of("clicks", "users", "pages");

  private static final String LABEL = "loaded-";

  private final String bootstrap;
  private final Admin admin;

  Topics(String bootstrap) {
    this.bootstrap = bootstrap;
    this.admin = Admin.create(Map.of("bootstrap.servers", bootstrap));
  }

  static List<TopicPartition> partitions(String topic) {
    return IntStream.range(0, PARTITIONS).mapToObj(p -> new TopicPartition(topic, p)).toList();
  }

  /** Makes the input exactly the first {@code count} clicks; does nothing if it already is. */
  void load(Input input, long count) throws Exception {
    // An empty topic whose name says what the others hold.
    String label = LABEL + input + "-" + count;
    if (names().contains(label)) {
      return;
    }
    delete(names());
    create(INPUTS);
    Map<String, Object> config =
        Map.of(
            "bootstrap.servers",
            bootstrap,
            "compression.type",
            "lz4",
            "batch.size",
            65_536,
            "linger.ms",
            1000);
    try (var producer =
        new KafkaProducer<>(config, new StringSerializer(), new ByteArraySerializer())) {
      for (int user = 0; user < Click.USERS; user++) {
        producer.send(early("users", Click.userKey(user), Click.userJson(user)));
      }
      for (String page : Click.PAGES) {
        producer.send(early("pages", page, "{" + Click.text("name", Click.pageName(page)) + "}"));
      }
      input
          .clicks(count)
          .forEach(
              click ->
                  producer.send(
                      new ProducerRecord<>(
                          "clicks", null, click.ts(), click.key(), input.write(click))));
    }
    if (size("clicks") != count || size("users") != Click.USERS) {
      throw new IllegalStateException("the broker did not take all of the input");
    }
    create(List.of(label));
  }

  private static ProducerRecord<String, byte[]> early(String topic, String key, String json) {
    return new ProducerRecord<>(topic, null, Click.T0 - 60_000, key, json.getBytes(UTF_8));
  }

  /** Deletes every topic but the input. */
  void clear() throws Exception {
    delete(
        names().stream()
            .filter(name -> !INPUTS.contains(name) && !name.startsWith(LABEL))
            .toList());
  }

  void create(Collection<String> topics) throws Exception {
    admin
        .createTopics(topics.stream().map(t -> new NewTopic(t, PARTITIONS, (short) 1)).toList())
        .all()
        .get();
  }

  Set<String> names() throws Exception {
    return admin.listTopics().names().get();
  }

  /** Per partition, the offset up to which a read_committed consumer can read. */
  long[] committedEnds(String topic) throws Exception {
    Map<TopicPartition, OffsetSpec> request = new HashMap<>();
    partitions(topic).forEach(p -> request.put(p, OffsetSpec.latest()));
    long[] ends = new long[PARTITIONS];
    admin
        .listOffsets(request, new ListOffsetsOptions(IsolationLevel.READ_COMMITTED))
        .all()
        .get()
        .forEach((p, info) -> ends[p.partition()] = info.offset());
    return ends;
  }

  private long size(String topic) throws Exception {
    return names().contains(topic) ? LongStream.of(committedEnds(topic)).sum() : -1;
  }

  void delete(Collection<String> topics) throws Exception {
    admin.deleteTopics(topics).all().get();
    for (int i = 0; i < 100 && names().stream().anyMatch(topics::contains); i++) {
      Thread.sleep(100);
    }
  }

  @Override
  public void close() {
    admin.close();
  }
}
