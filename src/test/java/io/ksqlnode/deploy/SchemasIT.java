package io.ksqlnode.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.format.registry.RealRegistry;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Deploys against a real Schema Registry. */
class SchemasIT extends OnBroker {
  private static final String SQL =
      """
      CREATE STREAM orders WITH (KAFKA_TOPIC = '$orders', VALUE_FORMAT = 'AVRO', PARTITIONS = 1);
      CREATE STREAM plain WITH (VALUE_FORMAT = 'JSON') AS SELECT * FROM orders WHERE x > 0;
      CREATE STREAM typed AS SELECT x FROM orders;
      INSERT INTO orders (x) VALUES (1);
      """;

  @Test
  void aRegistryThatMovesOnChangesNoQueryAndOneThatRefusesStopsTheDeploy(@TempDir Path directory)
      throws Exception {
    try (RealRegistry registry = new RealRegistry(directory)) {
      String url = "ksql.schema.registry.url=" + registry.url();
      registry.client().register(trial.topic("orders-value"), Sql.avro("x"));
      trial.deploy(SQL, url);
      trial.expectRows("PLAIN", "{'X':1}");
      registry.client().register(trial.topic("orders-value"), Sql.avro("y"));

      assertThat(trial.run(SQL, "plan", "--set", url, "--fail-on-change").code()).isZero();
      trial.deploy(SQL + "INSERT INTO orders (x) VALUES (2);", url);
      trial.expectRows("PLAIN", "{'X':1}", "{'X':2}");

      registry.send(
          "PUT", "/config/" + trial.topic("TYPED-value"), Map.of("compatibility", "BACKWARD"));
      String retyped =
          """
          CREATE STREAM orders (x INT) WITH (KAFKA_TOPIC = '$orders', VALUE_FORMAT = 'AVRO');
          CREATE STREAM typed WITH (REVISION = 2) AS SELECT x > 0 AS x FROM orders;
          """;
      Trial.Result refused = trial.run(retyped, "plan", "--set", url);
      assertThat(refused.code()).as(refused.output()).isEqualTo(3);
      assertThat(refused.output()).contains("the Schema Registry would refuse");
    }
  }
}
