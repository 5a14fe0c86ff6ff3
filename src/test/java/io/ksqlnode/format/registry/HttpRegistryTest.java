package io.ksqlnode.format.registry;

import static io.ksqlnode.local.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.UnavailableException;
import io.ksqlnode.format.registry.ScriptedServer.Request;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.DiagnosticException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.common.security.ssl.DefaultSslEngineFactory;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HttpRegistryTest {
  private static final String FOUND = "{'schema':'text','id':4,'novel':true}";
  private static final SchemaText SCHEMA = SchemaText.of(SchemaType.AVRO, "text");
  private static final SchemaId ID = SchemaId.of(4);

  @AutoClose private final ScriptedServer server = ScriptedServer.plain();

  HttpRegistryTest() throws IOException {}

  @Test
  void keepsTheBasePathEncodesSubjectsAndFetchesWhatCannotChangeOnce() {
    String referring =
        "{'schema':'p','schemaType':'PROTOBUF','references':[{'name':'n','subject':'a/b c','version':2}]}";
    server.then(200, referring).then(200, FOUND);
    SchemaRegistry registry = open("url", server.url() + "/base/");
    SchemaText expected = new SchemaText(SchemaType.PROTOBUF, "p", Map.of("n", SCHEMA));
    assertThat(registry.schema(ID)).contains(expected);
    assertThat(registry.schema(ID)).contains(expected);
    assertThat(server.requests)
        .extracting(Request::line)
        .containsExactly("GET /base/schemas/ids/4", "GET /base/subjects/a%2Fb%20c/versions/2");
  }

  @ParameterizedTest
  @ValueSource(ints = {408, 429, 500, 502, 503, 504})
  void retriesAndThenSaysThatItIsUnavailable(int status) {
    server.then(status, "<html>").then(200, FOUND).then(status, "").then(status, "");
    SchemaRegistry registry = open("max.retries", "1");
    assertThat(registry.latest("s")).contains(SCHEMA);
    assertThatThrownBy(() -> registry.latest("s"))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("answered " + status);
  }

  @ParameterizedTest
  @ValueSource(ints = {200, 302, 400, 401, 403, 404})
  void onlyARegistrysOwnAnswerMeansThatThereIsNoSuchSchema(int status) {
    server.then(status, "{'error_code':" + status + "}").then(404, "{'error_code':40403}");
    SchemaRegistry registry = open();
    assertThatThrownBy(() -> registry.schema(ID)).isInstanceOf(UnavailableException.class);
    assertThat(registry.schema(ID)).isEmpty();
  }

  @Test
  void aGuidIsUnknownToARegistryWithoutGuidsButNotToAWrongUrl() {
    SchemaId guid = new SchemaId.Guid(new UUID(1, 2));
    server
        .then(404, "")
        .then(404, "{'error_code':40403}")
        .then(404, "")
        .then(404, "")
        .then(200, FOUND);
    SchemaRegistry registry = open();
    assertThat(registry.schema(guid)).isEmpty();
    assertThatThrownBy(() -> registry.schema(guid)).isInstanceOf(UnavailableException.class);
    assertThat(registry.schema(guid)).contains(SCHEMA);
  }

  @Test
  void passesOverAUrlThatIsSlowAndStaysWithTheNext() throws IOException {
    try (ScriptedServer silent = ScriptedServer.plain()) {
      server.then(200, FOUND).then(200, FOUND);
      SchemaRegistry registry =
          open("url", silent.url() + ", " + server.url(), "http.read.timeout.ms", "700");
      assertThat(registry.latest("s")).contains(SCHEMA);
      assertThat(registry.latest("s")).contains(SCHEMA);
      assertThat(silent.requests).hasSize(1);
    }
  }

  @Test
  void aSlowRegistryMakesAConsumerPauseAndNotWait() {
    WriterSchemas schemas = new WriterSchemas(open());
    assertThatThrownBy(() -> schemas.prefetch(ID))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("not answered yet");
    server.then(200, FOUND);
    awaitPrefetch(schemas);
    assertThat(schemas.get(ID)).isEqualTo(SCHEMA);
    assertThat(server.requests).hasSize(1);
  }

  @Test
  void aReaderNeverAsksAboutAnIdThatWasPrefetched() {
    server.then(401, "").then(404, "{'error_code':40403}");
    WriterSchemas schemas = new WriterSchemas(open());
    eventually(
        () ->
            assertThatThrownBy(() -> schemas.prefetch(ID))
                .isInstanceOf(UnavailableException.class)
                .hasMessageContaining("401"));
    awaitPrefetch(schemas);
    assertThatThrownBy(() -> schemas.get(ID)).hasMessageContaining("no schema with id 4");
    assertThat(server.requests).hasSize(2);
  }

  @Test
  void aSchemaThatWaitingCannotMendMakesItsRecordsBad() {
    server.then(200, "{'schema':'<a/>','schemaType':'XSD'}");
    WriterSchemas schemas = new WriterSchemas(open());
    awaitPrefetch(schemas);
    assertThatThrownBy(() -> schemas.get(ID))
        .isInstanceOf(FormatException.class)
        .hasMessageContainingAll("id 4", "unknown type XSD");
  }

  @Test
  void readsJaasOptionsAsKafkaDoes() {
    server.then(200, FOUND);
    inheriting("Module required password=\"username='x'\\\\\" username=me;").latest("s");
    assertThat(server.requests.get(0).authorization().substring("Basic ".length()))
        .asBase64Decoded()
        .asString()
        .isEqualTo("me:username='x'\\");
    for (String wrong : List.of("", "Module secret;", "Module required password=secret;")) {
      assertThatThrownBy(() -> inheriting(wrong))
          .isInstanceOf(DiagnosticException.class)
          .hasMessageNotContaining("secret");
    }
  }

  @Test
  void signsInWithAPasswordFromAnyOfItsSources() {
    String withUser = server.url().replace("//", "//me:p%40ss@");
    String jaas = "PlainLoginModule required username='me' password=\"p@ss\";";
    server.then(200, FOUND).then(200, FOUND).then(200, FOUND).then(401, "");
    open("url", withUser).latest("s");
    open("basic.auth.user.info", "me:p@ss").latest("s");
    inheriting(jaas).latest("s");
    assertThat(server.requests)
        .extracting(Request::authorization)
        .containsOnly("Basic bWU6cEBzcw==");
    assertThatThrownBy(() -> open("url", withUser).latest("s"))
        .hasMessageContaining("401")
        .hasMessageNotContaining("me:");
  }

  @Test
  void signsInWithAToken() {
    server.then(200, FOUND);
    open("bearer.auth.token", "t0", "bearer.auth.logical.cluster", "lsrc-1").latest("s");
    assertThat(server.requests.get(0).authorization()).isEqualTo("Bearer t0");
    assertThat(server.requests.get(0).headers().getFirst("target-sr-cluster")).isEqualTo("lsrc-1");
  }

  @Test
  void keepsAnIssuedTokenUntilItIsRefused() {
    server.then(200, "{'access_token':'t1','expires_in':900}").then(200, FOUND).then(401, "");
    server.then(200, "{'access_token':'t2'}").then(200, FOUND);
    SchemaRegistry registry =
        open(
            "bearer.auth.credentials.source",
            "OAUTHBEARER",
            "bearer.auth.issuer.endpoint.url",
            server.url() + "/token",
            "bearer.auth.client.id",
            "me",
            "bearer.auth.client.secret",
            "p@ss",
            "bearer.auth.scope",
            "a b");
    registry.latest("s");
    assertThatThrownBy(() -> registry.latest("s")).isInstanceOf(UnavailableException.class);
    registry.latest("s");
    assertThat(server.requests.get(0).body()).isEqualTo("grant_type=client_credentials&scope=a+b");
    assertThat(server.requests)
        .extracting(Request::authorization)
        .containsExactly(
            "Basic bWU6cEBzcw==", "Bearer t1", "Bearer t1", "Basic bWU6cEBzcw==", "Bearer t2");
  }

  @Test
  void speaksMutualTlsAndTrustsNobodyElse(@TempDir Path directory)
      throws IOException, InterruptedException {
    String store = directory.resolve("store.p12").toString();
    String keytool = Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
    new ProcessBuilder(
            keytool,
            "-genkeypair",
            "-keyalg",
            "EC",
            "-dname",
            "CN=test",
            "-ext",
            "SAN=ip:127.0.0.1",
            "-keystore",
            store,
            "-storepass",
            "secret")
        .start()
        .waitFor();
    String[] tls = {
      "ssl.keystore.location",
      store,
      "ssl.keystore.password",
      "secret",
      "ssl.truststore.location",
      store,
      "ssl.truststore.password",
      "secret"
    };
    try (DefaultSslEngineFactory factory = new DefaultSslEngineFactory()) {
      factory.configure(new ConfigDef().withClientSslSupport().parse(pairs("", tls)));
      try (ScriptedServer secure = ScriptedServer.secure(factory.sslContext()).then(200, FOUND)) {
        Settings untrusting = settings("url", secure.url(), "max.retries", "0");
        assertThatThrownBy(() -> Registries.open(untrusting).latest("s"))
            .hasMessageContaining("SSLHandshakeException");
        assertThat(
                Registries.open(untrusting.with(pairs("ksql.schema.registry.", tls))).latest("s"))
            .contains(SCHEMA);
      }
    }
  }

  @Test
  void refusesBadSettingsWithoutQuotingThem() {
    assertThatThrownBy(() -> open("url", "me:secret@registry"))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageNotContaining("secret");
    assertThatThrownBy(() -> open("bearer.auth.token", "sec\nret"))
        .isInstanceOf(DiagnosticException.class);
    assertThatThrownBy(() -> open("max.retries", "many")).isInstanceOf(DiagnosticException.class);
    assertThatThrownBy(() -> open("basic.auth.credentials.source", "USER_INFO"))
        .isInstanceOf(DiagnosticException.class);
  }

  /** Asks again as a consumer does, since a prefetch waits for only a second. */
  private static void awaitPrefetch(WriterSchemas schemas) {
    eventually(() -> assertThatCode(() -> schemas.prefetch(ID)).doesNotThrowAnyException());
  }

  private SchemaRegistry open(String... keysAndValues) {
    return Registries.open(settings(keysAndValues));
  }

  private SchemaRegistry inheriting(String jaas) {
    return Registries.open(
        settings("basic.auth.credentials.source", "SASL_INHERIT")
            .with(Map.of("sasl.jaas.config", jaas)));
  }

  private Settings settings(String... keysAndValues) {
    String prefix = "ksql.schema.registry.";
    return Settings.defaults()
        .with(pairs(prefix, "url", server.url(), "retries.wait.ms", "1"))
        .with(pairs(prefix, keysAndValues));
  }

  private static Map<String, String> pairs(String prefix, String... keysAndValues) {
    Map<String, String> pairs = new HashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      pairs.put(prefix + keysAndValues[i], keysAndValues[i + 1]);
    }
    return pairs;
  }
}
