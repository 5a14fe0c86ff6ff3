package io.ksqlnode.node;

import static io.ksqlnode.local.Eventually.until;
import static io.ksqlnode.local.TestKafka.get;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.local.LocalKafka;
import io.ksqlnode.local.Ports;
import io.ksqlnode.local.TestKafka;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.ScramCredentialInfo;
import org.apache.kafka.clients.admin.ScramMechanism;
import org.apache.kafka.clients.admin.UserScramCredentialUpsertion;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclBindingFilter;

/**
 * A broker with an authorizer and a listener for each way in. Its plain listener may do anything.
 */
final class SecureKafka implements AutoCloseable {
  static final String USER = "node";
  static final String PASSWORD = "hunter-sasl";
  static final String STORE_PASSWORD = "hunter-store";

  /** One self-signed certificate stands for the broker, the client and their authority. */
  final Path keyStore;

  final TestKafka kafka;
  private final LocalKafka broker;
  private final Map<String, String> addresses = new HashMap<>();

  SecureKafka(Path directory) throws Exception {
    keyStore = directory.resolve("keys.p12");
    generateKeys();
    for (String listener : List.of("TLS", "MUTUAL", "SASL")) {
      addresses.put(listener, LocalKafka.HOST + ":" + Ports.reserve());
    }
    broker = LocalKafka.start(directory.resolve("kafka"), 0, config());
    kafka = new TestKafka(broker.bootstrapServers());
    ScramCredentialInfo scram = new ScramCredentialInfo(ScramMechanism.SCRAM_SHA_512, 4096);
    get(
        kafka
            .admin()
            .alterUserScramCredentials(
                List.of(new UserScramCredentialUpsertion(USER, scram, PASSWORD)))
            .all());
  }

  String address(String listener) {
    return addresses.get(listener);
  }

  void allow(List<AclBinding> acls) {
    get(kafka.admin().createAcls(acls).all());
    until(
        "the ACLs",
        () -> get(kafka.admin().describeAcls(AclBindingFilter.ANY).values()).containsAll(acls));
  }

  @Override
  public void close() {
    kafka.closeClients();
    broker.close();
  }

  private Map<String, String> config() {
    Map<String, String> config = new HashMap<>();
    config.put(
        "listeners",
        addresses.entrySet().stream()
            .map(listener -> listener.getKey() + "://" + listener.getValue())
            .collect(Collectors.joining(",")));
    config.put(
        "listener.security.protocol.map",
        "PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,TLS:SSL,MUTUAL:SSL,SASL:SASL_SSL");
    for (String store : List.of("keystore", "truststore")) {
      config.put("ssl." + store + ".location", keyStore.toString());
      config.put("ssl." + store + ".password", STORE_PASSWORD);
    }
    config.put("listener.name.mutual.ssl.client.auth", "required");
    config.put("ssl.principal.mapping.rules", "RULE:^CN=(.*)$/$1/");
    config.put("sasl.enabled.mechanisms", "PLAIN,SCRAM-SHA-512");
    config.put(
        "listener.name.sasl.plain.sasl.jaas.config",
        "org.apache.kafka.common.security.plain.PlainLoginModule required user_%s=\"%s\";"
            .formatted(USER, PASSWORD));
    config.put(
        "listener.name.sasl.scram-sha-512.sasl.jaas.config",
        "org.apache.kafka.common.security.scram.ScramLoginModule required;");
    config.put("authorizer.class.name", "org.apache.kafka.metadata.authorizer.StandardAuthorizer");
    config.put("super.users", "User:ANONYMOUS");
    config.put("auto.create.topics.enable", "false");
    return config;
  }

  private void generateKeys() throws Exception {
    Process keytool =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
                "-genkeypair",
                "-keyalg",
                "EC",
                "-dname",
                "CN=" + USER,
                "-ext",
                "san=ip:" + LocalKafka.HOST,
                "-startdate",
                "-1d",
                "-keystore",
                keyStore.toString(),
                "-storepass",
                STORE_PASSWORD)
            .start();
    assertThat(keytool.waitFor()).isZero();
  }
}
