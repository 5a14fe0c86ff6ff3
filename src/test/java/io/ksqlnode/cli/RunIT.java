package io.ksqlnode.cli;

import static io.ksqlnode.local.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.ksqlnode.local.LocalKafka;
import io.ksqlnode.local.Ports;
import io.ksqlnode.local.TestKafka;
import io.ksqlnode.node.Http;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The main job from outside: the process, its signals and its output. */
class RunIT {
  @TempDir Path directory;
  private final int port = Ports.reserve();

  private NodeProcess start(String guarantee) throws Exception {
    return new NodeProcess(
        directory,
        Map.of("KSQL_BOOTSTRAP_SERVERS", "127.0.0.1:" + port, "KSQL_KSQL_LOG_FORMAT", "json"),
        "--queries-file=" + Path.of("queries/etl.sql").toAbsolutePath(),
        "--http-port=0",
        "--set=processing.guarantee=" + guarantee,
        "--label=abc123");
  }

  private static void view(TestKafka kafka, int status, int bytes) {
    String view = "{\"user_id\":\"ann\",\"page\":\"/a\",\"status\":%d,\"bytes\":%d}";
    kafka.send("page_views", null, view.formatted(status, bytes));
  }

  @Test
  void waitsForItsBrokerAndIsExactOverARestart() throws Exception {
    try (NodeProcess first = start("exactly_once_v2")) {
      Http http = first.http();
      eventually(() -> assertThat(http.get("readyz").body()).contains("127.0.0.1:" + port));
      assertThat(http.get("healthz").statusCode()).isEqualTo(200);
      try (LocalKafka broker = LocalKafka.start(directory.resolve("kafka"), port, Map.of())) {
        TestKafka kafka = new TestKafka(broker.bootstrapServers());
        runFirst(first, kafka);
        runAgain(kafka);
        kafka.closeClients();
      }
    }
  }

  private void runFirst(NodeProcess node, TestKafka kafka) throws Exception {
    Http http = node.awaitReady();
    view(kafka, 200, 10);
    view(kafka, 500, 5);
    kafka.send("page_views", null, "private text");
    eventually(
        () -> {
          assertThat(kafka.table("page_totals")).containsEntry("/a", "{\"VIEWS\":2,\"BYTES\":15}");
          assertThat(kafka.records("ksql-node-default-dead-letters")).hasSize(2);
          assertThat(http.get("metrics").body())
              .contains(
                  "label=\"abc123\"",
                  "ksql_node_query_records_in_total{query=\"CSAS_FAILED_VIEWS\"} 3.0",
                  "ksql_node_query_records_out_total{query=\"CSAS_FAILED_VIEWS\"} 1.0",
                  "ksql_node_query_lag_records{query=\"CTAS_PAGE_TOTALS\"} 0.0");
        });
    assertThat(http.status().at("/queries/0/deadLetters/unreadable").asInt()).isEqualTo(1);
    assertThat(http.status().toString() + node.output()).doesNotContain("private");
    assertThat(node.stop()).as(node::output).isZero();
    for (String line : node.output().lines().toList()) {
      JsonNode entry = new ObjectMapper().readTree(line);
      assertThat(entry.has("message")).as(line).isTrue();
    }
    assertThat(node.output())
        .contains("\"query\":\"CSAS_FAILED_VIEWS\"")
        .doesNotContain("is ignored");
  }

  private void runAgain(TestKafka kafka) throws Exception {
    view(kafka, 404, 1);
    try (NodeProcess node = start("at_least_once")) {
      eventually(
          () -> {
            assertThat(kafka.table("page_totals"))
                .containsEntry("/a", "{\"VIEWS\":3,\"BYTES\":16}");
            assertThat(kafka.values("failed_views")).hasSizeGreaterThan(1);
          });
      assertThat(node.stop()).as(node::output).isZero();
      assertThat(node.output().lines())
          .filteredOn(line -> line.contains("at_least_once is ignored"))
          .singleElement()
          .asString()
          .contains("CTAS_PAGE_TOTALS");
    }
    assertThat(kafka.values("failed_views"))
        .containsExactlyInAnyOrder(
            "{\"USER_ID\":\"ann\",\"PAGE\":\"/A\",\"STATUS\":500}",
            "{\"USER_ID\":\"ann\",\"PAGE\":\"/A\",\"STATUS\":404}");
  }
}
