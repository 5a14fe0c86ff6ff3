package io.ksqlnode.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.KsqlNode;
import io.ksqlnode.format.registry.RealRegistry;
import io.ksqlnode.local.Eventually;
import io.ksqlnode.local.TestKafka;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each example on a broker, and holds it to the results that its README shows. */
class ExamplesIT {
  private final TestKafka kafka = TestKafka.shared();
  @TempDir private Path directory;

  /** The quickstart's records differ from run to run, and {@link QuickstartIT} runs it. */
  static Stream<Example> examples() throws IOException {
    return Example.all().stream().filter(example -> !example.name().equals("quickstart"));
  }

  @ParameterizedTest
  @MethodSource("examples")
  void givesWhatItsReadmeShows(Example example) throws Exception {
    Map<String, String> settings = new HashMap<>();
    settings.put("bootstrap.servers", kafka.bootstrapServers());
    if (example.has("build")) {
      example.run("build", directory.toString());
      settings.put("ksql.extension.dir", directory.toString());
    }
    try (RealRegistry registry = example.has("schemas") ? new RealRegistry(directory) : null) {
      if (registry != null) {
        settings.put("ksql.schema.registry.url", registry.url());
      }
      check(example, settings);
    }
  }

  private void check(Example example, Map<String, String> settings) throws Exception {
    List<String> flags = new ArrayList<>(List.of("--queries-file=" + example.file("queries.sql")));
    settings.forEach((key, value) -> flags.add("--set=" + key + "=" + value));
    KsqlNode.Builder builder = kafka.node(directory.resolve("state"));
    settings.forEach(builder::set);
    Stream.of("queries.sql", "data.sql")
        .filter(example::has)
        .forEach(file -> builder.queriesFile(example.file(file)));
    try (KsqlNode node = builder.build()) {
      node.start();
      for (String arguments : example.lines("datagen.txt")) {
        Example.ksqlNode(flags, ("datagen " + arguments).split(" "));
      }
      node.awaitReady(Duration.ofSeconds(90));
      for (String statement : example.lines("results.sql")) {
        List<String> shown = shownAfter(statement, example);
        Eventually.eventually(
            () ->
                assertThat(
                        cells(
                            Example.ksqlNode(flags, "query", "--format=table", statement).lines()))
                    .as(statement)
                    .isEqualTo(shown));
      }
      assertThat(node.status().queries())
          .allSatisfy(query -> assertThat(query.lastDeadLetter()).isNull());
    }
    if (example.has("consume")) {
      String printed = example.run("consume", kafka.bootstrapServers());
      assertThat(printed).isNotBlank();
      assertThat(example.file("README.md")).content().contains(printed);
    }
  }

  private static List<String> shownAfter(String statement, Example example) throws IOException {
    List<String> readme = Files.readAllLines(example.file("README.md"));
    assertThat(readme).contains(statement);
    return cells(
        readme.stream()
            .skip(readme.indexOf(statement) + 1L)
            .takeWhile(line -> line.contains("|") || line.startsWith("--")));
  }

  /** A table's lines without their padding, sorted, since partitions have no order among them. */
  private static List<String> cells(Stream<String> table) {
    return table
        .filter(line -> line.contains("|"))
        .map(line -> line.strip().replaceAll(" +", " "))
        .distinct()
        .sorted()
        .toList();
  }
}
