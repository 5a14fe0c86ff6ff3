package io.ksqlnode.deploy;

import static io.ksqlnode.local.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.KsqlNode;
import io.ksqlnode.cli.Main;
import io.ksqlnode.cli.NodeProcess;
import io.ksqlnode.format.registry.MemoryRegistry;
import io.ksqlnode.local.TestKafka;
import io.ksqlnode.node.QueryState;
import io.ksqlnode.node.QueryStatus;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.streams.Names;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** A service of its own on the shared broker. In SQL, {@code $} starts the name of its topics. */
final class Trial implements AutoCloseable {
  private static final TestKafka KAFKA = TestKafka.shared();

  final String service = TestKafka.unique("trial");
  private final Path directory;
  private final List<KsqlNode> nodes = new ArrayList<>();

  /** What a command printed, on both streams, and its exit code. */
  record Result(int code, String output) {}

  Trial(Path directory) {
    this.directory = directory;
  }

  String topic(String name) {
    return service + "." + name;
  }

  String group(String query) {
    return Names.applicationId(service, query, 1);
  }

  /** Starts a node beside any others, and does not wait for it. */
  KsqlNode start(String sql, String... settings) {
    KsqlNode.Builder builder =
        KAFKA
            .node(directory.resolve("node-" + nodes.size()))
            .set("ksql.service.id", service)
            .set("ksql.http.port", -1)
            .set("num.stream.threads", 1)
            .set("ksql.output.topic.name.prefix", topic(""))
            .sql(expand(sql));
    Arrays.stream(settings).map(each -> each.split("=", 2)).forEach(s -> builder.set(s[0], s[1]));
    KsqlNode node = builder.build();
    nodes.add(node);
    node.start();
    return node;
  }

  /** Stops every node, and starts one that has these statements. */
  KsqlNode deploy(String sql, String... settings) throws Exception {
    close();
    KsqlNode node = start(sql, settings);
    node.awaitReady(Duration.ofSeconds(90));
    return node;
  }

  /** Runs a command of {@code ksql-node}, or with none a node, over these statements. */
  Result run(String sql, String... arguments) throws IOException {
    StringWriter output = new StringWriter();
    PrintWriter writer = new PrintWriter(output);
    int code = Main.run(writer, writer, arguments(sql, "node-0", arguments));
    return new Result(code, output.toString());
  }

  /** What a node would deploy. */
  Release release(String sql) {
    Release read = Sql.release(expand(sql), new MemoryRegistry());
    Settings settings =
        KAFKA
            .settings(directory.resolve("node-0"))
            .with(Map.of("ksql.service.id", service, "ksql.output.topic.name.prefix", topic("")));
    return new Release(settings, read.script(), read.functions(), read.registry());
  }

  NodeProcess process(String sql, String state) throws IOException {
    return new NodeProcess(directory, Map.of(), arguments(sql, state, "--http-port=0"));
  }

  private String[] arguments(String sql, String state, String... first) throws IOException {
    Path file = Files.writeString(Files.createTempFile(directory, "queries", ".sql"), expand(sql));
    List<String> all = new ArrayList<>(List.of(first));
    all.addAll(
        List.of(
            "--queries-file=" + file,
            "--bootstrap-servers=" + KAFKA.bootstrapServers(),
            "--service-id=" + service,
            "--state-dir=" + directory.resolve(state),
            "--set=ksql.output.topic.name.prefix=" + topic("")));
    return all.toArray(String[]::new);
  }

  /** Sends clicks, each written as {@code id page n}. */
  void click(String... clicks) {
    for (String click : clicks) {
      String[] parts = click.split(" ", 3);
      KAFKA.send(
          topic("clicks"), parts[0], "{\"page\":\"%s\",\"n\":%s}".formatted(parts[1], parts[2]));
    }
  }

  /** Waits until a stream's topic holds exactly these values, written with ' for ". */
  void expectRows(String sink, String... rows) {
    List<String> expected = Arrays.stream(rows).map(row -> row.replace('\'', '"')).toList();
    eventually(
        () -> assertThat(KAFKA.values(topic(sink))).containsExactlyInAnyOrderElementsOf(expected));
  }

  /** Waits until a table of one column holds exactly these rows, each {@code key=value}. */
  void expectTable(String sink, String... rows) {
    eventually(() -> assertThat(table(sink)).containsExactlyInAnyOrder(rows));
  }

  List<String> table(String sink) {
    return KAFKA.table(topic(sink)).entrySet().stream()
        .map(row -> row.getKey() + "=" + row.getValue().replaceAll(".*:|[\"}]", ""))
        .toList();
  }

  List<String> topics() {
    return KAFKA.topics().stream().filter(name -> name.contains(service)).sorted().toList();
  }

  static QueryStatus status(KsqlNode node, String query) {
    return node.status().query(query).orElseThrow(() -> new AssertionError("not planned yet"));
  }

  static void awaitRebuilt(KsqlNode node, String query) {
    eventually(
        () -> {
          QueryStatus status = status(node, query);
          assertThat(status.rebuild()).as("%s", status).isNull();
          assertThat(status.state()).as("%s", status).isEqualTo(QueryState.RUNNING);
        });
  }

  /** Stops every node. */
  @Override
  public void close() {
    nodes.parallelStream().forEach(KsqlNode::close);
  }

  private String expand(String sql) {
    return sql.replace("$", topic(""));
  }
}
