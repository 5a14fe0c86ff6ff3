package io.ksqlnode.cli;

import static io.ksqlnode.local.Eventually.eventually;
import static io.ksqlnode.local.TestKafka.bytes;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.local.TestKafka;
import io.ksqlnode.streams.flow.Router;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class QueryIT {
  private static final TestKafka KAFKA = TestKafka.shared();
  private static final String CLICKS = KAFKA.newTopic("clicks", 3);
  private static final String USERS = KAFKA.newTopic("users", 4);
  private static final String TOTALS = KAFKA.newTopic("totals", 4);
  private static final int CLICK_COUNT = 30_000;

  @TempDir static Path directory;

  @BeforeAll
  static void fill() throws IOException {
    Files.writeString(
        directory.resolve("etl.sql"),
        """
        DEFINE page = 'p1';
        CREATE STREAM clicks (who STRING, page STRING, at BIGINT)
          WITH (KAFKA_TOPIC='%s', VALUE_FORMAT='JSON', TIMESTAMP='at');
        CREATE TABLE users (who STRING PRIMARY KEY, city STRING)
          WITH (KAFKA_TOPIC='%s', VALUE_FORMAT='JSON');
        CREATE TABLE totals WITH (KAFKA_TOPIC='%s') AS
          SELECT who, COUNT(*) AS n FROM clicks GROUP BY who;
        CREATE STREAM unborn WITH (KAFKA_TOPIC='not-yet') AS SELECT * FROM clicks;
        """
            .formatted(CLICKS, USERS, TOTALS));
    List<ProducerRecord<byte[], byte[]>> records = new ArrayList<>();
    for (int i = 0; i < CLICK_COUNT; i++) {
      String click = "{\"who\":\"u%d\",\"page\":\"p%d\",\"at\":%d}".formatted(i % 2, i % 5, 10 + i);
      records.add(record(CLICKS, i % 3, null, click));
    }
    records.add(record(CLICKS, 0, null, "not json"));
    records.add(record(USERS, null, "u0", "{\"city\":\"Rome\"}"));
    records.add(record(USERS, null, "u1", "{\"city\":\"Oslo\"}"));
    records.add(record(USERS, null, "u0", "{\"city\":\"Bern\"}"));
    records.add(record(USERS, null, "u2", "{\"city\":\"Lima\"}"));
    records.add(record(USERS, null, "u2", null));
    records.add(record(USERS, elsewhere("u3"), "u3", "{\"city\":\"Kyiv\"}"));
    records.add(record(TOTALS, null, "u0", "{\"N\":7}"));
    records.add(record(TOTALS, elsewhere("u0"), "x", "not json"));
    KAFKA.send(records);
  }

  @Test
  void aStreamIsAnsweredAsItStandsAndBadRecordsAreCounted() {
    Outcome outcome = query("SELECT at FROM clicks WHERE page = '${page}'");

    assertThat(outcome.lines()).hasSize(CLICK_COUNT / 5).contains("{\"AT\":11}");
    assertThat(outcome.err()).contains(CLICKS + "-0 at offset 10000", "Bad records: 1 unreadable");
    assertThat(query("SELECT * FROM clicks LIMIT 3").lines()).hasSize(3);
    assertThat(query("SELECT * FROM clicks EMIT CHANGES LIMIT 0").lines()).isEmpty();
  }

  @Test
  void aTableShowsItsLatestRowsOrItsChanges() {
    assertThat(csv("SELECT * FROM users"))
        .containsExactlyInAnyOrder("u0,Bern", "u1,Oslo", "u3,Kyiv");
    assertThat(query("SELECT * FROM users WHERE who = 'u2' EMIT CHANGES LIMIT 2").lines())
        .containsExactly(
            "{\"WHO\":\"u2\",\"CITY\":\"Lima\"}",
            "{\"WHO\":\"u2\",\"CITY\":null,\"$deleted\":true}");
  }

  @Test
  void joinsAggregatesAndWindowsWorkAcrossPartitionsAndLeaveNothingBehind() {
    List<String> topics = KAFKA.topics();
    var groups = TestKafka.get(KAFKA.admin().listGroups().all());

    assertThat(
            csv("SELECT city, COUNT(*) FROM clicks c JOIN users u ON c.who = u.who GROUP BY city"))
        .containsExactlyInAnyOrder("Bern,15000", "Oslo,15000");
    assertThat(
            csv(
                "SELECT who, WINDOWSTART, COUNT(*) FROM clicks"
                    + " WINDOW TUMBLING (SIZE 20 SECONDS, GRACE PERIOD 0 SECONDS) GROUP BY who"))
        .containsExactlyInAnyOrder("u0,0,9995", "u1,0,9995", "u0,20000,5005", "u1,20000,5005");
    assertThat(
            csv(
                "SELECT a.who, b.at FROM clicks a JOIN clicks b WITHIN 2 MILLISECONDS ON a.who = b.who"))
        .hasSize(3 * CLICK_COUNT - 4);

    assertThat(KAFKA.topics()).isSubsetOf(topics);
    assertThat(TestKafka.get(KAFKA.admin().listGroups().all()))
        .extracting(group -> group.groupId())
        .isSubsetOf(groups.stream().map(group -> group.groupId()).toList());
  }

  @Test
  void aLookupReadsOnlyItsKeysPartition() {
    Outcome lookup = query("SELECT * FROM totals WHERE who = 'u0'");

    assertThat(lookup.lines()).containsExactly("{\"WHO\":\"u0\",\"N\":7}");
    assertThat(lookup.err()).isEmpty();
    assertThat(query("SELECT * FROM totals WHERE n = 7").err()).contains("1 unreadable");
  }

  @Test
  void aLookupFindsARowThatAnotherProducerHashedElsewhere() {
    assertThat(csv("SELECT * FROM users WHERE who IN ('u3', 'u1', 'u9')"))
        .containsExactlyInAnyOrder("u3,Kyiv", "u1,Oslo");
  }

  @Test
  void emitChangesFollowsAndSeesOnlyWhatIsCommitted() {
    String topic = KAFKA.newTopic("live", 2);
    String sql =
        "CREATE STREAM live (n INT) WITH (KAFKA_TOPIC='%s', VALUE_FORMAT='DELIMITED');"
            + "SELECT n FROM live EMIT CHANGES LIMIT 2";
    KAFKA.send(topic, null, "1");
    StringWriter out = new StringWriter();
    CompletableFuture<Integer> code =
        CompletableFuture.supplyAsync(() -> run(out, sql.formatted(topic)));
    eventually(() -> assertThat(out.toString()).isEqualTo("{\"N\":1}\n"));

    Map<String, Object> config = KAFKA.settings(directory).producer();
    config.put("transactional.id", topic);
    try (var producer =
        new KafkaProducer<>(config, new ByteArraySerializer(), new ByteArraySerializer())) {
      producer.initTransactions();
      producer.beginTransaction();
      producer.send(record(topic, 1, null, "2"));
      producer.flush();
      producer.abortTransaction();
    }
    KAFKA.send(List.of(record(topic, 1, null, "3")));

    assertThat(code.join()).isZero();
    assertThat(out.toString()).isEqualTo("{\"N\":1}\n{\"N\":3}\n");
  }

  @Test
  void aClosedPipeOrAnInterruptEndsItQuietly() throws InterruptedException {
    PrintWriter closed = new PrintWriter(Writer.nullWriter());
    closed.close();
    assertThat(run(closed, "SELECT * FROM clicks EMIT CHANGES")).isZero();

    StringWriter out = new StringWriter();
    CompletableFuture<Integer> code = new CompletableFuture<>();
    Thread thread =
        new Thread(() -> code.complete(run(out, "PRINT '" + USERS + "' FROM BEGINNING")));
    thread.start();
    eventually(() -> assertThat(out.toString()).hasLineCount(6));
    thread.interrupt();
    assertThat(code.join()).isZero();
  }

  @Test
  void printShowsFormatsAndDeadLetters() {
    String topic = "ksql-node-" + TestKafka.unique("s") + "-dead-letters";
    KAFKA.createTopic(topic, 1);
    ProducerRecord<byte[], byte[]> letter = record(topic, 0, "k", "{oops");
    Map.of("query", "Q", "reason", "unreadable", "topic", "t", "partition", "1", "offset", "2")
        .forEach((name, value) -> letter.headers().add("ksql-node." + name, bytes(value)));
    letter.headers().add("trace", bytes("abc"));
    KAFKA.send(List.of(letter));

    assertThat(query("PRINT '" + topic + "' FROM BEGINNING LIMIT 1").lines())
        .containsExactly(
            """
            {"partition":0,"offset":0,"timestamp":1,"key_format":"KAFKA_STRING","key":"k",\
            "value_format":"KAFKA_STRING","value":"{oops","headers":[{"trace":"abc"}],\
            "query":"Q","reason":"unreadable","source":"t-1@2","error":null}\
            """);
    assertThat(query("PRINT '" + CLICKS + "' FROM BEGINNING INTERVAL 1000", "--no-follow").lines())
        .hasSize(31)
        .anyMatch(line -> line.contains("\"value_format\":\"JSON\",\"value\":{\"who\":"));
  }

  @Test
  void topicsAreListedAndDescribed() {
    assertThat(csv("SHOW TOPICS EXTENDED")).contains(USERS + ",4,1,6");
    assertThat(csv("DESCRIBE EXTENDED clicks"))
        .contains("timestamp,AT", "read by,CTAS_TOTALS", "partitions,3", "PAGE,STRING,value");
  }

  @Test
  void aWrongNameGetsTheNearest() {
    assertThat(refusal("PRINT '" + USERS + "x'")).contains("did you mean " + USERS + "?");
    assertThat(refusal("SELECT * FROM clics")).contains("did you mean CLICKS?");
    assertThat(refusal("SELECT * FROM unborn")).contains("no topic not-yet", "CSAS_UNBORN writes");
    assertThat(refusal("DROP TABLE users")).contains("not-a-query");
    assertThat(refusal("")).contains("there is no statement");
  }

  private static String refusal(String sql) {
    Outcome outcome = query(sql);
    assertThat(outcome.code()).as(outcome.err()).isEqualTo(ExitCode.INVALID_INPUT);
    return outcome.err();
  }

  private static List<String> csv(String sql) {
    return query(sql, "--format", "csv").lines().stream().skip(1).toList();
  }

  private static Outcome query(String sql, String... flags) {
    List<String> arguments = arguments(sql);
    arguments.addAll(List.of(flags));
    return Outcome.of(arguments);
  }

  private static int run(Writer out, String sql) {
    PrintWriter err = new PrintWriter(Writer.nullWriter());
    return Main.run(new PrintWriter(out), err, arguments(sql).toArray(String[]::new));
  }

  private static List<String> arguments(String sql) {
    return new ArrayList<>(
        List.of(
            "query",
            "--format=json",
            "--bootstrap-servers=" + KAFKA.bootstrapServers(),
            "--queries-file=" + directory,
            sql));
  }

  private static int elsewhere(String key) {
    return (Router.ofKey(key.getBytes(UTF_8), 4) + 1) % 4;
  }

  private static ProducerRecord<byte[], byte[]> record(
      String topic, @Nullable Integer partition, @Nullable String key, @Nullable String value) {
    return new ProducerRecord<>(topic, partition, 1L, bytes(key), bytes(value));
  }
}
