package io.ksqlnode.deploy.connect;

import static io.ksqlnode.local.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.ksqlnode.KsqlNode;
import io.ksqlnode.cli.Outcome;
import io.ksqlnode.deploy.record.RecordTopic;
import io.ksqlnode.local.TestKafka;
import io.ksqlnode.node.Compilation;
import io.ksqlnode.node.QueryFiles;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(180)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ConnectorsIT {
  private static final TestKafka KAFKA = TestKafka.shared();
  private static final String SECRET = "correct-horse";

  @TempDir static Path home;
  private static ConnectWorker worker;

  @TempDir Path directory;
  private final String service = TestKafka.unique("s");

  @BeforeAll
  static void prepareWorker() throws IOException {
    worker = new ConnectWorker(home, KAFKA.bootstrapServers());
  }

  @AfterAll
  static void stopWorker() {
    worker.close();
  }

  /** First, since it stops a worker that runs. */
  @Test
  @Order(1)
  void aFileGoesThroughAQueryToAFileThoughConnectComesAndGoes() throws Exception {
    Path in = Files.writeString(directory.resolve("in.txt"), "1\n2\n3\n");
    // A task that is still starting would create it again in a directory that is being deleted.
    Path out = home.resolve("out.txt");
    String sql =
        """
        CREATE SOURCE CONNECTOR `%1$s in` WITH ('connector.class'='FileStreamSource',
          'file'='%2$s', 'topic'='%1$s-in', 'tasks.max'=1, 'db.password'='%4$s');
        CREATE STREAM numbers (n INT)
          WITH (KAFKA_TOPIC='%1$s-in', VALUE_FORMAT='DELIMITED', PARTITIONS=1);
        CREATE STREAM tens WITH (KAFKA_TOPIC='%1$s-out') AS SELECT n * 10 FROM numbers WHERE n <> 2;
        CREATE SINK CONNECTOR `%1$s out` WITH ('connector.class'='FileStreamSink',
          'file'='%3$s', 'topics'='%1$s-out', 'consumer.override.isolation.level'='read_committed');
        """
            .formatted(service, in, out, SECRET);
    worker.close();

    try (KsqlNode node = start(sql)) {
      eventually(() -> assertThat(reasons(node)).allMatch(r -> r.contains("cannot be reached")));
      worker.start();

      eventually(() -> assertThat(out).exists().hasContent("10\n30\n"));
      eventually(() -> assertThat(states(node)).containsExactly("RUNNING", "RUNNING"));
      assertThat(query("SHOW SOURCE CONNECTORS"))
          .contains(service + " in,source,FileStreamSource," + service + ",RUNNING,")
          .noneMatch(line -> line.contains(service + " out"));
      assertThat(query("DESCRIBE CONNECTOR `" + service + " in`"))
          .anyMatch(line -> line.startsWith("task 0,RUNNING"))
          .noneMatch(line -> line.contains(SECRET));
      assertThat(KAFKA.values(RecordTopic.name(service)))
          .isNotEmpty()
          .noneMatch(v -> v.contains(SECRET));

      worker.close();
      eventually(() -> assertThat(states(node)).containsOnly("WAITING"));
      assertThat(node.status().ready()).isTrue();
      worker.start();
      eventually(() -> assertThat(states(node)).containsExactly("RUNNING", "RUNNING"));
    }
  }

  @Test
  void onlyTheServicesOwnConnectorsAreChangedOrDeleted() throws Exception {
    worker.start();
    String foreign = "{\"connector.class\":\"FileStreamSink\",\"topics\":\"theirs\"}";
    assertThat(worker.send("PUT", "/connectors/" + service + "-theirs/config", foreign))
        .isEqualTo(201);
    reconciler(sink("", "kept", "a") + sink("", "edited", SECRET) + sink("", "dropped", "a"))
        .reconcile();
    String next =
        sink("", "kept", "a")
            + sink("", "edited", "b")
            + sink("", "new", "a")
            + sink("IF NOT EXISTS", "theirs", "a");

    Path file = Files.writeString(directory.resolve("next.sql"), next);
    assertThat(run("plan", "--queries-file=" + file))
        .contains(
            "connector " + service + "-edited: changed (db.password)",
            "connector " + service + "-new: added",
            "connector " + service + "-dropped: removed")
        .noneMatch(line -> line.contains(SECRET));
    reconciler(next).reconcile();

    assertThat(connectors(next).preview().changes()).hasSize(4).noneMatch(ConnectorChange::acts);
    assertThatThrownBy(() -> connectors(sink("", "theirs", "a")).check())
        .hasMessageContainingAll("foreign-connector", "did not create", "IF NOT EXISTS");
    reconciler("DROP CONNECTOR `" + service + "-theirs`;").reconcile();
    assertThat(existing().values())
        .filteredOn(connector -> connector.name().startsWith(service))
        .extracting(Connector::name, connector -> connector.config().get("topics"))
        .containsExactly(tuple(service + "-theirs", "theirs"));
  }

  @Test
  void anOldNodeDoesNotUndoANewOnesChanges() throws Exception {
    worker.start();
    Reconciler old = reconciler(sink("", "edited", "a") + sink("", "dropped", "a"));
    old.reconcile();
    Connectors next = connectors(sink("", "edited", "b") + sink("", "new", "a"));
    new Reconciler(next).reconcile();

    old.reconcile();

    assertThat(next.preview().changes()).hasSize(2).noneMatch(ConnectorChange::acts);
    assertThat(old.statuses().get(1).state()).isEqualTo("MISSING");
  }

  @Test
  void aRejectedConnectorIsALocatedErrorBeforeAnythingIsCreated() throws Exception {
    worker.start();
    Path file =
        Files.writeString(
            directory.resolve("bad.sql"),
            """
            CREATE STREAM s (n INT) WITH (KAFKA_TOPIC='%1$s', VALUE_FORMAT='JSON', PARTITIONS=1);
            CREATE SOURCE CONNECTOR a WITH ('connector.class'='FileStreamSource', 'topic'='t',
              'batch.size'='many', 'key.passphrase'='%2$s');
            CREATE SINK CONNECTOR b WITH ('connector.class'='FileStreamSynk', 'topics'='t');
            CREATE SINK CONNECTOR c WITH ('connector.class'='FileStreamSink');
            %3$s
            """
                .formatted(service, SECRET, sink("", "good", "a")));

    Outcome outcome = Outcome.of(arguments("--queries-file=" + file, "--http-port=0"));

    assertThat(outcome.code()).as(outcome.err()).isEqualTo(2);
    assertThat(outcome.err())
        .contains(
            "bad.sql:3:3", "batch.size", "did you mean FileStreamSink?", "connector C: topics")
        .doesNotContain(SECRET);
    assertThat(KAFKA.topics()).noneMatch(topic -> topic.contains(service));
    assertThat(existing().keySet()).noneMatch(name -> name.contains(service));
  }

  @Test
  void aFailedTaskIsReportedByItsExceptionsAlone() throws Exception {
    worker.start();
    Reconciler connectors =
        reconciler(sink("", "broken", SECRET).replace("/dev/null", "/no/" + SECRET));

    eventually(
        () -> {
          connectors.reconcile();
          assertThat(connectors.statuses().get(0).reason())
              .isEqualTo("task 0 is FAILED with ConnectException, from NoSuchFileException");
        });
    assertThat(String.join("\n", query("DESCRIBE CONNECTOR `" + service + "-broken`")))
        .contains("NoSuchFileException: /no/[hidden]")
        .doesNotContain(SECRET);
  }

  @Test
  void aSourceConnectorMayMakeTheTopicThatIsAsserted() throws Exception {
    worker.start();
    Path in = Files.writeString(directory.resolve("in.txt"), "1\n");
    String sql =
        """
        CREATE SOURCE CONNECTOR `%1$s` WITH ('connector.class'='FileStreamSource',
          'file'='%2$s', 'topic'='%1$s',
          'topic.creation.default.partitions'=1, 'topic.creation.default.replication.factor'=1);
        ASSERT TOPIC '%1$s' TIMEOUT 30 SECONDS;
        """
            .formatted(service, in);

    start(sql).close();

    assertThat(KAFKA.topics()).contains(service);
  }

  private String sink(String condition, String name, String password) {
    return """
        CREATE SINK CONNECTOR %s `%s-%s` WITH ('connector.class'='FileStreamSink',
          'file'='/dev/null', 'topics'='idle', 'db.password'='%s');
        """
        .formatted(condition, service, name, password);
  }

  private Settings settings() {
    return KAFKA
        .settings(directory)
        .with(Map.of("ksql.service.id", service, "ksql.connect.url", worker.url()));
  }

  private KsqlNode start(String sql) throws InterruptedException, TimeoutException {
    KsqlNode node =
        KAFKA
            .node(directory)
            .set("ksql.service.id", service)
            .set("ksql.connect.url", worker.url())
            .sql(sql)
            .build();
    node.start();
    node.awaitReady(Duration.ofMinutes(1));
    return node;
  }

  private Reconciler reconciler(String sql) {
    return new Reconciler(connectors(sql));
  }

  private Connectors connectors(String sql) {
    QueryFiles files = new QueryFiles(List.of(), List.of(new SourceFile("c.sql", sql)), Map.of());
    return new Connectors(settings(), Compilation.of(settings(), files).program().connectors());
  }

  private Map<String, Connector> existing() {
    return ConnectClient.of(settings()).orElseThrow().connectors();
  }

  private List<String> query(String sql) {
    return run("query", "--format=csv", sql);
  }

  private List<String> run(String... words) {
    return Outcome.of(arguments(words)).lines();
  }

  private List<String> arguments(String... words) {
    List<String> arguments = new ArrayList<>(List.of(words));
    arguments.add("--bootstrap-servers=" + KAFKA.bootstrapServers());
    arguments.add("--service-id=" + service);
    arguments.add("--state-dir=" + directory);
    arguments.add("--set=ksql.connect.url=" + worker.url());
    return arguments;
  }

  private static List<String> states(KsqlNode node) {
    return node.status().connectors().stream().map(ConnectorStatus::state).toList();
  }

  private static List<String> reasons(KsqlNode node) {
    return node.status().connectors().stream().map(each -> String.valueOf(each.reason())).toList();
  }
}
