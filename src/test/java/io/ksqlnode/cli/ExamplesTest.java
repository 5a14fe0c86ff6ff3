package io.ksqlnode.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.ksqlnode.node.Compilation;
import io.ksqlnode.node.QueryFiles;
import io.ksqlnode.plan.Program;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.type.Field;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExamplesTest {
  @ParameterizedTest
  @MethodSource("io.ksqlnode.cli.Example#all")
  void itsTestsPassAndTheIndexListsIt(Example example, @TempDir Path jars) throws Exception {
    List<String> flags = new ArrayList<>();
    if (example.has("build")) {
      example.run("build", jars.toString());
      flags.add("--set=ksql.extension.dir=" + jars);
    }
    if (example.has("schemas")) {
      flags.add("--schemas=" + example.file("schemas"));
    }
    assertThat(Example.ksqlNode(flags, "test", example.file("test.sql").toString()))
        .contains(" passed, 0 failed");
    assertThat(Path.of("examples/README.md")).content().contains("(" + example + ")");
  }

  @ParameterizedTest
  @ValueSource(strings = {"clickstream", "atm-fraud"})
  void connectorsReadTopicsThatTheQueriesHave(String name) {
    Program program = withConnectors(new Example(name));
    assertThat(connectorTopics(program))
        .isNotEmpty()
        .isSubsetOf(program.sources().stream().map(source -> source.topic().name()).toList());
  }

  @Test
  void theDashboardUsesOnlyWhatTheConnectorsSend() throws IOException {
    Example example = new Example("clickstream");
    Program program = withConnectors(example);
    JsonNode dashboard = new ObjectMapper().readTree(example.file("dashboard.json").toFile());
    assertThat(dashboard.get("panels")).isNotEmpty();
    for (JsonNode panel : dashboard.get("panels")) {
      String index = panel.findValue("query").asText().replace("_index:", "");
      assertThat(connectorTopics(program)).contains(index);
      List<String> columns =
          program.sources().stream()
              .filter(source -> source.topic().name().equals(index))
              .flatMap(source -> source.value().fields().stream().map(Field::name))
              .toList();
      assertThat(columns).contains(panel.findValue("timeField").asText());
      assertThat(panel.findValuesAsText("field"))
          .map(field -> field.replace(".keyword", ""))
          .isSubsetOf(columns);
    }
  }

  private static Program withConnectors(Example example) {
    List<Path> files = List.of(example.file("queries.sql"), example.file("connectors.sql"));
    return Compilation.of(Settings.defaults(), new QueryFiles(files, List.of(), Map.of()))
        .program();
  }

  private static List<String> connectorTopics(Program program) {
    return program.connectors().stream()
        .flatMap(connector -> connector.properties().stream())
        .filter(property -> property.name().text().equalsIgnoreCase("topics"))
        .flatMap(topics -> Stream.of(String.valueOf(topics.value().value()).split(",")))
        .toList();
  }
}
