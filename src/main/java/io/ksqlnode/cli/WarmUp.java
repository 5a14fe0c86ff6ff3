package io.ksqlnode.cli;

import io.ksqlnode.node.Blueprint;
import io.ksqlnode.node.Node;
import io.ksqlnode.node.QueryFiles;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.SourceFile;
import java.io.PrintWriter;
import java.io.Writer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * Runs a small pipeline on a broker of its own, so that the JVM sees which classes a node loads.
 * The launcher's {@code archive-classes} keeps them for class data sharing.
 */
final class WarmUp {
  private static final Duration PATIENCE = Duration.ofSeconds(40);
  private static final String SQL =
      """
      CREATE STREAM events (id VARCHAR KEY, kind VARCHAR, n INT)
        WITH (KAFKA_TOPIC = 'events', VALUE_FORMAT = 'JSON', PARTITIONS = 1);
      CREATE STREAM large AS SELECT id, UCASE(kind) AS kind, n * 2 AS n FROM events WHERE n > 0;
      CREATE TABLE totals AS SELECT kind, COUNT(*) AS events, SUM(n) AS total FROM large GROUP BY kind;
      CREATE TABLE recent AS SELECT id, COUNT(*) AS events FROM events WINDOW TUMBLING (SIZE 1 MINUTE) GROUP BY id;
      INSERT INTO events VALUES ('a', 'b', 1);
      """;

  private WarmUp() {}

  public static void main(String[] args) throws Exception {
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    Main.run(nowhere, nowhere, "validate");
    Settings settings =
        Settings.defaults()
            .with(
                Map.of(
                    Keys.BOOTSTRAP_SERVERS.name(), "localhost:0",
                    Keys.HTTP_PORT.name(), 0,
                    Keys.LOG_LEVEL.name(), "error"));
    Logging.configure(settings);
    QueryFiles files = new QueryFiles(List.of(), List.of(new SourceFile("warm-up", SQL)), Map.of());
    try (Cluster cluster = Cluster.local(settings);
        Node node = new Node(Blueprint.of(cluster.settings(), files))) {
      node.start();
      // On a slow machine, the classes that were loaded by the deadline are still worth keeping.
      Instant deadline = Instant.now().plus(PATIENCE);
      while (node.lookup("totals", List.of("B")).isEmpty() && Instant.now().isBefore(deadline)) {
        Thread.sleep(100);
      }
    }
    System.exit(ExitCode.DONE);
  }
}
