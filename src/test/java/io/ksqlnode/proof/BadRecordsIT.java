package io.ksqlnode.proof;

import static io.ksqlnode.local.Eventually.eventually;
import static io.ksqlnode.local.TestKafka.bytes;
import static io.ksqlnode.local.TestKafka.text;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.KsqlNode;
import io.ksqlnode.local.LocalKafka;
import io.ksqlnode.local.TestKafka;
import io.ksqlnode.streams.Names;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Records that a broker would refuse, on one that takes only small ones. None may stop a query. */
class BadRecordsIT {
  private static final long YEAR_2286 = 9_999_999_999_999L;

  private static LocalKafka broker;
  private static TestKafka kafka;

  @TempDir Path directory;
  private final String service = TestKafka.unique("bad");
  private final String input = service + "-in";
  private final String output = service + "-OUT";
  private final Random random = new Random(1);
  private KsqlNode node;

  @BeforeAll
  static void startBroker(@TempDir Path data) {
    broker =
        LocalKafka.start(
            data, 0, Map.of("auto.create.topics.enable", "false", "message.max.bytes", "50000"));
    kafka = new TestKafka(broker.bootstrapServers());
  }

  @AfterAll
  static void stopBroker() {
    kafka.closeClients();
    broker.close();
  }

  @AfterEach
  void nothingHasFailed() {
    try (KsqlNode ended = node) {
      assertThat(ended.status().queries())
          .allSatisfy(query -> assertThat(query.lastError()).isNull());
    }
  }

  @Test
  void aRowTooLargeForItsSinkIsADeadLetter() throws Exception {
    start("CREATE STREAM out AS SELECT k, s FROM events;");
    send("a", noise(49_990), 1);
    send("a", "small", 2);
    eventually(() -> assertThat(kafka.values(output)).containsExactly("{\"S\":\"small\"}"));
    awaitDeadLetter("unwritable");
  }

  @Test
  void rowsThatFitASmallTopicOnlyOneByOneAreAllWritten() throws Exception {
    create(output, "max.message.bytes", "2000");
    start("CREATE STREAM out AS SELECT k, s FROM events;");
    send("a", noise(3_000), 1);
    List<String> rows = IntStream.range(0, 500).mapToObj(i -> noise(1_000)).toList();
    kafka.send(rows.stream().map(row -> record("a", row, 2)).toList());
    eventually(() -> assertThat(kafka.values(output)).hasSize(rows.size()));
    assertThat(kafka.values(output))
        .isEqualTo(rows.stream().map(row -> "{\"S\":\"" + row + "\"}").toList());
    awaitDeadLetter("unwritable");
    assertThat(text(deadLetters().get(0).value())).hasSizeGreaterThan(3_000);
  }

  @Test
  void aDeadLetterTooLargeForItsTopicKeepsItsCoordinates() throws Exception {
    start("CREATE STREAM out AS SELECT k, s FROM events;");
    kafka.send(input, "a", noise(200_000));
    send("a", "small", 2);
    eventually(() -> assertThat(kafka.values(output)).hasSize(1));
    awaitDeadLetter("unreadable");
    assertThat(deadLetters().get(0).value()).isNull();
    assertThat(header(deadLetters().get(0), "topic")).isEqualTo(input);
    assertThat(header(deadLetters().get(0), "offset")).isEqualTo("0");
  }

  @Test
  void largeRowsAreRepartitionedAndStoredUpToTheLimit() throws Exception {
    start(
        "CREATE TABLE out AS SELECT t, LEN(LATEST_BY_OFFSET(s + s)) AS n FROM events GROUP BY t;");
    send("a", noise(200_000), 1);
    send("a", noise(600_000), 2);
    send("a", "small", 3);
    eventually(
        () ->
            assertThat(kafka.values(output))
                .containsExactlyInAnyOrder("{\"N\":400000}", "{\"N\":10}"));
    awaitDeadLetter("unwritable");
  }

  @Test
  void aGroupStopsGrowingAtItsLimit() throws Exception {
    start(
        "CREATE TABLE out AS SELECT k, ARRAY_LENGTH(COLLECT_LIST(s)) AS n FROM events GROUP BY k;");
    send("a", noise(600_000), 1);
    send("a", noise(600_000), 2);
    send("a", noise(300_000), 3);
    eventually(() -> assertThat(kafka.table(output)).containsEntry("a", "{\"N\":2}"));
    awaitDeadLetter("limit");
  }

  @Test
  void aRowTooLargeForAJoinsChangelogIsADeadLetter() throws Exception {
    create(input + "-table", "max.message.bytes", "2000000");
    start(
        """
        CREATE TABLE notes (k STRING PRIMARY KEY, s STRING) WITH (KAFKA_TOPIC='${in}-table', VALUE_FORMAT='JSON');
        CREATE STREAM out AS SELECT e.k, LEN(n.s) AS n FROM events e LEFT JOIN notes n ON e.k = n.k;""");
    kafka.send(input + "-table", "a", "{\"s\":\"" + noise(900_000) + "\"}");
    kafka.send(input + "-table", "b", "{\"s\":\"" + noise(1_020_000) + "\"}");
    awaitDeadLetter("unwritable");
    send("a", "", 1);
    send("b", "", 2);
    eventually(
        () -> assertThat(kafka.values(output)).containsExactly("{\"N\":900000}", "{\"N\":null}"));
  }

  @Test
  void aRowWithoutAKeyStaysOutOfACompactedSink() throws Exception {
    create(output, "cleanup.policy", "compact");
    start("CREATE STREAM out AS SELECT k, s FROM events;");
    send(null, "keyless", 1);
    send("a", "keyed", 2);
    eventually(() -> assertThat(kafka.values(output)).containsExactly("{\"S\":\"keyed\"}"));
    awaitDeadLetter("unwritable");
  }

  @Test
  void aStreamsRowFromTheFarFutureIsADeadLetter() throws Exception {
    start("CREATE STREAM out AS SELECT k, s FROM events;");
    send("a", "future", YEAR_2286);
    send("a", "past", 2);
    eventually(() -> assertThat(kafka.values(output)).containsExactly("{\"S\":\"past\"}"));
    awaitDeadLetter("unwritable");
  }

  @Test
  void aTablesRowIsWrittenAtTheNearestTimeThatItsTopicTakes() throws Exception {
    create(output, "message.timestamp.before.max.ms", "3600000");
    start("CREATE TABLE out AS SELECT k, COUNT(*) AS n FROM events GROUP BY k;");
    send("future", "", YEAR_2286);
    eventually(() -> assertThat(kafka.table(output)).containsEntry("future", "{\"N\":1}"));
    send("future", "", 2);
    send("past", "", 3);
    eventually(
        () ->
            assertThat(kafka.table(output))
                .isEqualTo(Map.of("future", "{\"N\":2}", "past", "{\"N\":1}")));
    assertThat(reasons()).isEmpty();
  }

  @Test
  void aRowFromTheFarFutureClosesWindowsUnlessItIsFilteredOut() throws Exception {
    start(
        """
        CREATE TABLE bare AS SELECT k, COUNT(*) AS n FROM events WINDOW TUMBLING (SIZE 1 HOUR) GROUP BY k;
        CREATE TABLE out AS SELECT k, COUNT(*) AS n FROM events WINDOW TUMBLING (SIZE 1 HOUR)
          WHERE ROWTIME < UNIX_TIMESTAMP() + 3600000 GROUP BY k;""");
    send("a", "", 1);
    send("a", "", YEAR_2286);
    send("a", "", 2);
    eventually(
        () -> {
          assertThat(kafka.values(output)).contains("{\"N\":2}");
          assertThat(reasons()).containsExactly("late");
        });
    assertThat(header(deadLetters().get(0), "query")).isEqualTo("CTAS_BARE");
  }

  private void start(String sql) throws Exception {
    create(input, "max.message.bytes", "2000000");
    node =
        kafka
            .node(directory)
            .set("ksql.service.id", service)
            .set("output.topic.name.prefix", service + "-")
            .define("in", input)
            .sql(
                "CREATE STREAM events (k STRING KEY, s STRING, t BIGINT) WITH (KAFKA_TOPIC='${in}', VALUE_FORMAT='JSON', TIMESTAMP='t');\n"
                    + sql)
            .build();
    node.start();
    node.awaitReady(Duration.ofSeconds(90));
  }

  private static void create(String topic, String setting, String value) {
    NewTopic specification = new NewTopic(topic, 1, (short) 1).configs(Map.of(setting, value));
    TestKafka.get(kafka.admin().createTopics(List.of(specification)).all());
  }

  private void send(String key, String text, long time) {
    kafka.send(List.of(record(key, text, time)));
  }

  private ProducerRecord<byte[], byte[]> record(String key, String text, long time) {
    return new ProducerRecord<>(
        input, bytes(key), bytes("{\"s\":\"%s\",\"t\":%d}".formatted(text, time)));
  }

  /** Text that compression cannot shorten. */
  private String noise(int length) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return Base64.getEncoder().encodeToString(bytes).substring(0, length);
  }

  private List<ConsumerRecord<byte[], byte[]>> deadLetters() {
    return kafka.records(Names.deadLetterTopic(service));
  }

  /** A commit reaches its topics one by one, so the sink may show it first. */
  private void awaitDeadLetter(String reason) {
    eventually(() -> assertThat(reasons()).containsExactly(reason));
  }

  private List<String> reasons() {
    return deadLetters().stream().map(letter -> header(letter, "reason")).toList();
  }

  private static String header(ConsumerRecord<byte[], byte[]> letter, String name) {
    return text(letter.headers().lastHeader("ksql-node." + name).value());
  }
}
