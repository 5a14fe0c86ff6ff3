package io.ksqlnode.deploy;

import io.ksqlnode.deploy.cluster.Topics;
import io.ksqlnode.local.TestKafka;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a service of its own, and stops its nodes. */
abstract class OnBroker {
  static final TestKafka KAFKA = TestKafka.shared();

  static final String CLICKS =
      """
      CREATE STREAM clicks (id STRING KEY, page STRING, n INT)
        WITH (KAFKA_TOPIC = '$clicks', VALUE_FORMAT = 'JSON', PARTITIONS = 2);
      """;
  static final String COPY = "CREATE STREAM copy AS SELECT id, n FROM clicks;";
  static final String TOTALS =
      "CREATE TABLE totals AS SELECT page, COUNT(*) AS total FROM clicks GROUP BY page;";

  Trial trial;

  @BeforeEach
  void begin(@TempDir Path directory) {
    trial = new Trial(directory);
  }

  @AfterEach
  void end() {
    trial.close();
  }

  /** The statement with a revision. */
  static String revised(String statement, int revision) {
    return statement.replaceFirst(" AS ", " WITH (REVISION = " + revision + ") AS ");
  }

  /** Has retention drop all that a topic holds. */
  static void truncate(String topic) {
    Topics topics = new Topics(KAFKA.admin());
    Map<TopicPartition, RecordsToDelete> all = new HashMap<>();
    topics
        .ends(topics.describe(List.of(topic)).values())
        .forEach((partition, end) -> all.put(partition, RecordsToDelete.beforeOffset(end)));
    TestKafka.get(KAFKA.admin().deleteRecords(all).all());
  }
}
