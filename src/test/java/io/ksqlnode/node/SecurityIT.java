package io.ksqlnode.node;

import static io.ksqlnode.local.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ksqlnode.KsqlNode;
import io.ksqlnode.cli.NodeProcess;
import io.ksqlnode.local.TestKafka;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * TLS, SASL and ACLs on a real broker. The ACLs are read from the manual, so that it stays true.
 */
class SecurityIT {
  private static final Pattern ACL_ROW =
      Pattern.compile("(?m)^\\| (TOPIC|GROUP|TRANSACTIONAL_ID) \\| (.+?) \\| ([A-Z_, ]+) \\|");
  private static final String SQL =
      """
      CREATE STREAM events (word VARCHAR) WITH (KAFKA_TOPIC='${in}', VALUE_FORMAT='JSON');
      CREATE TABLE counts WITH (KAFKA_TOPIC='${out}') AS
        SELECT word, COUNT(*) AS n FROM events GROUP BY word;
      """;

  private static SecureKafka broker;

  @TempDir Path directory;
  private final String service = TestKafka.unique("secure");
  private final String input = TestKafka.unique("in");
  private final String output = TestKafka.unique("out");

  @BeforeAll
  static void startBroker(@TempDir Path home) throws Exception {
    broker = new SecureKafka(home);
  }

  @AfterAll
  static void stopBroker() {
    broker.close();
  }

  @BeforeEach
  void feed() {
    broker.kafka.createTopic(input, 1);
    broker.kafka.send(input, null, "{\"word\":\"a\"}");
    broker.kafka.send(input, null, "unreadable");
  }

  @ParameterizedTest
  @CsvSource({"TLS,", "MUTUAL,", "SASL,PLAIN"})
  void runsOver(String listener, String mechanism) throws Exception {
    broker.allow(leastAcls());
    try (KsqlNode node = node(client(listener, mechanism, SecureKafka.PASSWORD))) {
      node.start();
      node.awaitReady(Duration.ofSeconds(90));
      awaitResult();
      eventually(() -> assertThat(node.status().queries().get(0).lag()).isZero());
      assertThat(node.status().queries().get(0).lastError()).isNull();
    }
  }

  @Test
  void runsOverScramAndShowsNoSecretEvenAtDebug() throws Exception {
    broker.allow(leastAcls());
    try (NodeProcess node = process(SecureKafka.PASSWORD, "debug")) {
      Http http = node.awaitReady();
      awaitResult();
      for (String path : List.of("", "status", "metrics", "readyz")) {
        assertThat(http.get(path).body()).doesNotContain("hunter");
      }
      assertThat(node.stop()).isZero();
      assertThat(node.output()).contains("sasl.jaas.config").doesNotContain("hunter");
    }
    for (String topic : broker.kafka.topics()) {
      assertThat(broker.kafka.values(topic).toString()).doesNotContain("hunter");
    }
  }

  @Test
  void aWrongPasswordIsOneLine() throws Exception {
    try (NodeProcess node = process("hunter-wrong", "error")) {
      assertThat(node.exitCode()).isEqualTo(1);
      assertThat(node.output()).hasLineCount(1).contains("password").doesNotContain("hunter");
    }
  }

  @Test
  void aBrokerThatIsNotTrustedIsRefused() {
    Map<String, Object> client = client("TLS", null, "");
    client.keySet().removeIf(key -> key.startsWith("ssl.truststore"));
    try (KsqlNode node = node(client)) {
      node.start();
      assertThatThrownBy(() -> node.awaitReady(Duration.ofSeconds(90)))
          .hasMessageContaining("TLS handshake");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "TOPIC, in-, READ",
    "TOPIC, out-, WRITE",
    "GROUP, ksql-node-, READ",
    "TRANSACTIONAL_ID, ksql-node-, WRITE"
  })
  void aMissingAclIsNamed(ResourceType type, String name, AclOperation operation) throws Exception {
    List<AclBinding> acls = leastAcls();
    acls.removeIf(
        acl ->
            acl.pattern().resourceType() == type
                && acl.pattern().name().startsWith(name)
                && acl.entry().operation() == operation);
    broker.allow(acls);
    String resource = type == ResourceType.TRANSACTIONAL_ID ? "transactional id" : name;
    try (KsqlNode node = node(client("SASL", "PLAIN", SecureKafka.PASSWORD))) {
      node.start();
      eventually(
          () ->
              assertThat(node.status().reasonsNotReady())
                  .anySatisfy(line -> assertThat(line).hasLineCount(1).contains("ACL", resource)));
    }
  }

  private void awaitResult() {
    eventually(
        () -> {
          assertThat(broker.kafka.table(output)).containsEntry("a", "{\"N\":1}");
          assertThat(broker.kafka.records("ksql-node-" + service + "-dead-letters")).hasSize(1);
        });
  }

  private KsqlNode node(Map<String, Object> client) {
    KsqlNode.Builder node = KsqlNode.builder().sql(SQL).define("in", input).define("out", output);
    client.forEach(node::set);
    return node.build();
  }

  /** The password comes from the environment, through a reference in a file. */
  private NodeProcess process(String password, String logLevel) throws IOException {
    List<String> lines = new ArrayList<>(List.of("http.port=0", "log.level=" + logLevel));
    client("SASL", "SCRAM-SHA-512", "${PASSWORD}")
        .forEach((key, value) -> lines.add(key + "=" + value));
    Files.write(directory.resolve("node.properties"), lines);
    Files.writeString(directory.resolve("a.sql"), SQL);
    return new NodeProcess(
        directory,
        Map.of("PASSWORD", password),
        "node.properties",
        "--queries-file=a.sql",
        "--define=in=" + input,
        "--define=out=" + output);
  }

  private Map<String, Object> client(String listener, String mechanism, String password) {
    Map<String, Object> client =
        new HashMap<>(Map.of("service.id", service, "state.dir", directory));
    client.put("bootstrap.servers", broker.address(listener));
    client.put("security.protocol", mechanism == null ? "SSL" : "SASL_SSL");
    for (String store : listener.equals("MUTUAL") ? List.of("trust", "key") : List.of("trust")) {
      client.put("ssl." + store + "store.location", broker.keyStore);
      client.put("ssl." + store + "store.password", SecureKafka.STORE_PASSWORD);
    }
    if (mechanism != null) {
      String module = mechanism.equals("PLAIN") ? "plain.Plain" : "scram.Scram";
      client.put("sasl.mechanism", mechanism);
      client.put(
          "sasl.jaas.config",
          "org.apache.kafka.common.security.%sLoginModule required username=\"%s\" password=\"%s\";"
              .formatted(module, SecureKafka.USER, password));
    }
    return client;
  }

  private List<AclBinding> leastAcls() throws IOException {
    List<AclBinding> acls = new ArrayList<>();
    for (var row :
        ACL_ROW.matcher(Files.readString(Path.of("docs/security.md"))).results().toList()) {
      ResourceType type = ResourceType.fromString(row.group(1));
      ResourcePattern resource =
          switch (row.group(2)) {
            case "each source" -> new ResourcePattern(type, input, PatternType.LITERAL);
            case "each sink" -> new ResourcePattern(type, output, PatternType.LITERAL);
            default ->
                new ResourcePattern(type, "ksql-node-" + service + "-", PatternType.PREFIXED);
          };
      for (String operation : row.group(3).split(", ")) {
        AccessControlEntry entry =
            new AccessControlEntry(
                "User:" + SecureKafka.USER,
                "*",
                AclOperation.fromString(operation),
                AclPermissionType.ALLOW);
        acls.add(new AclBinding(resource, entry));
      }
    }
    return acls;
  }
}
