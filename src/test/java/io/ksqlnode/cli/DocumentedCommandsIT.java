package io.ksqlnode.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.format.registry.RealRegistry;
import io.ksqlnode.local.LocalKafka;
import io.ksqlnode.local.TestKafka;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the manual's commands in its order. They name their topics and services, so they have a
 * broker of their own.
 */
@Timeout(180)
class DocumentedCommandsIT {
  private static Path project;
  private static LocalKafka broker;
  private static RealRegistry registry;

  @BeforeAll
  static void start(@TempDir Path directory) throws IOException {
    project = Manual.project(directory);
    registry = new RealRegistry(directory);
    broker = LocalKafka.start(directory.resolve("kafka"), 0, Map.of());
    run(List.of("datagen", "--queries-file", "etl.sql", "--count", "100")).lines();
    leaveAGroupAsKsqlDbDoes();
  }

  private static void leaveAGroupAsKsqlDbDoes() {
    TestKafka kafka = new TestKafka(broker.bootstrapServers());
    String group = "_confluent-ksql-orders_query_CTAS_PAGE_TOTALS_1";
    var offsets = Map.of(new TopicPartition("page_views", 0), new OffsetAndMetadata(0));
    TestKafka.get(kafka.admin().alterConsumerGroupOffsets(group, offsets).all());
    kafka.closeClients();
  }

  @AfterAll
  static void stop() {
    registry.close();
    broker.close();
  }

  @ParameterizedTest
  @MethodSource("io.ksqlnode.cli.Manual#commands")
  void itSucceedsOrGivesTheErrorShown(Manual.Command command) throws Exception {
    List<String> words = command.words();
    if (words.get(0).matches("[a-z]+")) {
      Outcome outcome = run(words);
      assertThat(outcome.code())
          .as("%s%n%s", command, outcome)
          .isEqualTo(command.error().isEmpty() ? ExitCode.DONE : ExitCode.INVALID_INPUT);
      assertThat(outcome.err().replace(project + File.separator, ""))
          .contains(command.error().stripTrailing().stripIndent());
    } else {
      runNode(words);
    }
  }

  /** In this JVM, since a new one for each command would add a minute. */
  private static Outcome run(List<String> words) {
    return Outcome.of(arguments(words));
  }

  private static void runNode(List<String> words) throws Exception {
    try (NodeProcess node =
        new NodeProcess(project, Map.of(), arguments(words).toArray(String[]::new))) {
      node.awaitReady();
      assertThat(node.stop()).as(node::output).isZero();
    }
  }

  /** A flag that is given twice has its last value, so the manual's own addresses are not used. */
  private static List<String> arguments(List<String> words) {
    List<String> arguments =
        new ArrayList<>(words.stream().map(DocumentedCommandsIT::here).toList());
    String servers = words.contains("--local") ? "localhost:0" : broker.bootstrapServers();
    arguments.addAll(List.of("--bootstrap-servers=" + servers, "--http-port=0"));
    arguments.add("--state-dir=" + project.resolve("state"));
    return arguments;
  }

  /** Points a word, or its value after "=", at the project's file or at this test's registry. */
  private static String here(String word) {
    String value = word.substring(word.indexOf('=') + 1);
    String key = word.substring(0, word.length() - value.length());
    if (key.equals("schemaRegistryUrl=")) {
      return key + registry.url();
    }
    return Files.exists(project.resolve(value)) ? key + project.resolve(value) : word;
  }
}
