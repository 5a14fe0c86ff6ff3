package io.ksqlnode.settings;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Diagnostics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsLoaderTest {
  @TempDir Path directory;
  private final Diagnostics diagnostics = new Diagnostics();
  private final Map<String, String> environment = new HashMap<>();

  private Settings load(String name, String text) throws IOException {
    return load(Files.writeString(directory.resolve(name), text));
  }

  private Settings load(Path file) {
    SettingsLoader loader = new SettingsLoader(environment, diagnostics);
    loader.addFile(file);
    loader.addEnvironment();
    return loader.settings();
  }

  private String report() {
    return diagnostics.all().stream().map(Diagnostic::render).collect(joining("\n"));
  }

  @Test
  void yamlMayBeNestedOrDottedAndSavedOnWindows() throws IOException {
    Settings settings =
        load(
            "node.yaml",
            "\uFEFFbootstrap.servers: [a:1, b:2]\r\nksql:\r\n  service.id: 007\r\n  label:\r\n"
                + "  streams: {num.stream.threads: 3}");
    assertThat(report()).isEmpty();
    assertThat(settings.get(Keys.SERVICE_ID)).isEqualTo("007");
    assertThat(settings.streams())
        .containsEntry("bootstrap.servers", "a:1,b:2")
        .containsEntry("num.stream.threads", "3");
  }

  @Test
  void propertiesMayContinueOverLines() throws IOException {
    Settings settings =
        load(
            "server.properties",
            "\uFEFF# a comment \\\r\nksql.service.id = café \r\nsasl.jaas.config=a \\\r\n  b;");
    assertThat(report()).isEmpty();
    assertThat(settings.get(Keys.SERVICE_ID)).isEqualTo("café");
    assertThat(settings.admin()).containsEntry("sasl.jaas.config", "a b;");
  }

  @Test
  void everyMistakeHasItsLine() throws IOException {
    load("node.yaml", "http:\n  port: x\nksql:\n  servce.id: a\nlabel: ${UNSET}\n");
    assertThat(report())
        .contains("node.yaml:2:3", "node.yaml:4:3", "ksql.service.id?", "node.yaml:5:1", "UNSET");
  }

  @Test
  void referencesReachTheEnvironmentAndFiles() throws IOException {
    environment.put("TEAM", "a$1");
    Path pairs = Files.writeString(directory.resolve("pairs"), "one=1\ntwo=2\n");
    Path whole = Files.writeString(directory.resolve("whole"), "all\n");
    String label = "${TEAM} ${env:TEAM} ${NO:-x} ${file:%s:two} ${file:%s} $${TEAM}";
    assertThat(load("node.yaml", "label: " + label.formatted(pairs, whole)).get(Keys.LABEL))
        .isEqualTo("a$1 a$1 x 2 all ${TEAM}");
  }

  @Test
  void theEnvironmentWinsOverAFileAndKubernetesIsLeftOut() throws IOException {
    environment.putAll(
        Map.of(
            "KSQL_KSQL_SERVICE_ID", "environment",
            "KSQL_KSQL_FUNCTIONS_COLLECT__SET_LIMIT", "5",
            "KSQL_NODE_PORT", "tcp://10.0.0.1:8088",
            "KSQL_HTTP_PORT", "tcp://10.0.0.1:8088",
            "KSQL_SERVICE_HOST", "10.0.0.1",
            "KSQL_ETL_SERVICE_PORT_HTTP", "8088",
            "KSQL_ETL_PORT_8088_TCP_PROTO", "tcp",
            "KSQL_HEAP_OPTS", "-Xmx1g"));
    Settings settings = load("node.yaml", "service.id: file");
    assertThat(report()).isEmpty();
    assertThat(settings.changesFrom(Settings.defaults()))
        .isEqualTo(
            Map.of("ksql.service.id", "environment", "ksql.functions.collect_set.limit", "5"));
  }

  @Test
  void aMisspeltVariableIsAnErrorAndAForeignOneAWarning() throws IOException {
    environment.putAll(Map.of("KSQL_BOOTSTRAP_SERVER", "a:1", "KSQL_DEPLOYED_BY_WHOM", "ci"));
    load("node.yaml", "");
    assertThat(report())
        .contains(
            "error[unknown-setting]: environment variable KSQL_BOOTSTRAP_SERVER",
            "warning[unknown-setting]: environment variable KSQL_DEPLOYED_BY_WHOM");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ssl.key.pasword: hunter2",
        "ssl.key.password: \"hunter2",
        "ssl.key.password: *hunter2",
        "ssl.key.password: a\nssl.key.password: hunter2",
        "ssl.key.password=hunter2",
        "label: a\n\tssl.key.password: hunter2",
        "a: &loop {hunter2: *loop}",
        "label: a\n---\nlabel: hunter2"
      })
  void aBrokenFileIsLocatedAndShowsNoValue(String text) throws IOException {
    load("node.yaml", text);
    assertThat(diagnostics.hasErrors()).isTrue();
    assertThat(report()).contains("node.yaml:").doesNotContain("hunter2");
  }

  @Test
  void aFileThatCannotBeReadSaysWhy() throws IOException {
    load(directory.resolve("absent.yaml"));
    load(Files.writeString(directory.resolve("wide.yaml"), "label: a", UTF_16));
    assertThat(report()).contains("absent.yaml: there is no such file", "it is not UTF-8");
  }
}
