package io.ksqlnode.proof;

import io.ksqlnode.local.LocalKafka;
import io.ksqlnode.local.Ports;
import io.ksqlnode.local.TestKafka;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A broker of its own, and machines for the nodes of one service. Timeouts are short. */
final class Pool implements AutoCloseable {
  static final String SERVICE = "pool";

  /** By now a silent node has lost both its session and its transaction. */
  static final Duration GIVEN_UP = Duration.ofSeconds(7);

  private static final Duration LAST_REQUESTS = Duration.ofMillis(500);
  private static final String SETTINGS =
      """
      bootstrap.servers=%s
      ksql.service.id=%s
      ksql.queries.file=%s
      ksql.http.port=0
      num.stream.threads=1
      commit.interval.ms=1000
      consumer.session.timeout.ms=4000
      producer.transaction.timeout.ms=5000
      """;
  private static final Map<String, String> BROKER =
      Map.of(
          "auto.create.topics.enable", "false",
          "controlled.shutdown.enable", "true",
          "group.min.session.timeout.ms", "500",
          "transaction.abort.timed.out.transaction.cleanup.interval.ms", "500");

  private final Path brokerData;
  private final TestKafka kafka;
  private final List<Machine> machines = new ArrayList<>();
  private LocalKafka broker;

  Pool(Path directory, String sql, int size) throws IOException {
    brokerData = directory.resolve("broker");
    broker = LocalKafka.start(brokerData, Ports.reserve(), BROKER);
    kafka = new TestKafka(broker.bootstrapServers());
    Path queries = Files.writeString(directory.resolve("queries.sql"), sql);
    Path config = directory.resolve("node.properties");
    Files.writeString(config, SETTINGS.formatted(broker.bootstrapServers(), SERVICE, queries));
    for (int i = 1; i <= size; i++) {
      machines.add(new Machine(directory.resolve("node-" + i), config));
    }
  }

  TestKafka kafka() {
    return kafka;
  }

  List<Machine> machines() {
    return machines;
  }

  List<Machine> up() {
    return machines.stream().filter(Machine::isUp).toList();
  }

  /**
   * A 4.4.0 broker that ends a transaction while a partition has no leader writes no marker there,
   * so aborted rows are committed with the next. A lone broker's partitions have none as it stops,
   * so the nodes stand still for that moment, with their transactions open.
   */
  void restartBroker(Duration outage) throws InterruptedException {
    up().forEach(machine -> machine.signal("STOP"));
    Thread.sleep(LAST_REQUESTS.toMillis());
    broker.close();
    up().forEach(machine -> machine.signal("CONT"));
    Thread.sleep(outage.toMillis());
    broker = LocalKafka.start(brokerData, broker.port(), BROKER);
  }

  @Override
  public void close() {
    machines.forEach(Machine::close);
    kafka.closeClients();
    broker.close();
  }
}
