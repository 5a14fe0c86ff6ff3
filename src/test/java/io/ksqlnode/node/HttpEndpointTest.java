package io.ksqlnode.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.ksqlnode.deploy.connect.ConnectorStatus;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HttpEndpointTest {
  private static final String MARKUP = "</script><b id=\"planted\">\\n";

  @TempDir Path directory;
  private volatile NodeStatus status = node(QueryState.RUNNING, 7);
  private final HttpEndpoint endpoint = new HttpEndpoint("127.0.0.1", 0, () -> status);
  private final Http http = new Http(endpoint.uri());

  private static NodeStatus node(QueryState state, long recordsIn) {
    boolean ready = state == QueryState.RUNNING;
    List<QueryStatus> queries =
        List.of(query("CSAS_A", state, recordsIn), query(MARKUP, QueryState.RUNNING, 0));
    List<ConnectorStatus> connectors = List.of(new ConnectorStatus(MARKUP, "FAILED", MARKUP));
    return new NodeStatus(MARKUP, "1", MARKUP, "abc", 1, true, ready, null, queries, connectors);
  }

  private static QueryStatus query(String id, QueryState state, long recordsIn) {
    boolean ready = state == QueryState.RUNNING;
    return new QueryStatus(
        id,
        state,
        ready,
        ready ? null : "no topic",
        MARKUP,
        1,
        "app",
        List.of(MARKUP),
        "sink",
        recordsIn,
        3,
        1,
        1,
        5L,
        1500L,
        Map.of("late", 2L),
        MARKUP,
        0,
        MARKUP,
        0,
        null,
        0,
        "a.sql:1:1",
        "SELECT '" + MARKUP + "'");
  }

  @AfterEach
  void close() {
    endpoint.close();
  }

  @Test
  void aWaitingQueryFailsReadinessButNotLiveness() {
    assertThat(http.get("readyz").statusCode()).isEqualTo(200);
    status = node(QueryState.WAITING, 0);
    assertThat(http.get("readyz").statusCode()).isEqualTo(503);
    assertThat(http.get("readyz").body()).isEqualTo("CSAS_A is waiting: no topic\n");
    assertThat(http.get("healthz").statusCode()).isEqualTo(200);
    assertThat(http.status().at("/queries/0/state").asText()).isEqualTo("WAITING");
  }

  @Test
  void itOnlyAnswersReadsOfItsOwnPaths() {
    assertThat(http.send("POST", "status").statusCode()).isEqualTo(405);
    assertThat(http.send("HEAD", "healthz").statusCode()).isEqualTo(200);
    assertThat(http.get("ksql").statusCode()).isEqualTo(404);
  }

  @Test
  void aPortInUseNamesTheFlag() {
    assertThatThrownBy(() -> new HttpEndpoint("127.0.0.1", http.base().getPort(), () -> status))
        .hasMessageContaining("--http-port");
  }

  @Test
  void metricsFollowTheStatus() {
    assertThat(http.get("metrics").body())
        .contains(
            "ksql_node_query_records_in_total{query=\"CSAS_A\"} 7.0",
            "ksql_node_query_dead_letters_total{query=\"CSAS_A\",reason=\"late\"} 2.0",
            "ksql_node_query_event_time_delay_seconds{query=\"CSAS_A\"} 1.5",
            "ksql_node_info{files_hash=\"abc\",",
            "jvm_memory_used_bytes");
    status = node(QueryState.FAILED, 9);
    assertThat(http.get("metrics").body())
        .contains(
            "ksql_node_query_records_in_total{query=\"CSAS_A\"} 9.0",
            "ksql_node_query_state{query=\"CSAS_A\",state=\"FAILED\"} 1.0",
            "ksql_node_query_state{query=\"CSAS_A\",state=\"RUNNING\"} 0.0",
            "ksql_node_ready 0.0");
  }

  @Test
  void theManualExplainsEveryMetric() throws IOException {
    String manual = Files.readString(Path.of("docs/operating.md"));
    assertThat(
            Pattern.compile("# TYPE (ksql_node\\w+)").matcher(http.get("metrics").body()).results())
        .isNotEmpty()
        .allSatisfy(metric -> assertThat(manual).contains("`" + metric.group(1) + "`"));
  }

  @Test
  void promtoolAcceptsTheMetrics() throws Exception {
    assertThat(run(http.get("metrics").body(), "promtool", "check", "metrics")).isEmpty();
  }

  @Test
  void aBrowserShowsMarkupAsText() throws Exception {
    assertThat(http.get("").body()).contains("CSAS_A").doesNotContain("<b id");
    String drawn =
        run(
            "",
            "chromium",
            "--headless",
            "--no-sandbox",
            "--no-proxy-server",
            "--disable-background-networking",
            "--user-data-dir=" + directory.resolve("profile"),
            "--dump-dom",
            http.base().toString());
    assertThat(drawn)
        .contains("<pre id=\"sql\">SELECT '&lt;/script&gt;&lt;b id=\"planted\"&gt;", "2 of 2")
        .doesNotContain("<b id=\"planted\">");
  }

  /** The standard output of a tool that succeeds. The test is skipped where it is not installed. */
  private String run(String input, String... command) throws Exception {
    assumeTrue(
        Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(folder -> Files.isExecutable(Path.of(folder, command[0]))));
    Path out = directory.resolve("out");
    Path err = directory.resolve("err");
    Process tool =
        new ProcessBuilder(command)
            .redirectInput(Files.writeString(directory.resolve("in"), input).toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    try {
      assertThat(tool.waitFor(90, TimeUnit.SECONDS)).isTrue();
      assertThat(tool.exitValue()).as(Files.readString(err)).isZero();
      return Files.readString(out);
    } finally {
      tool.destroyForcibly();
    }
  }
}
