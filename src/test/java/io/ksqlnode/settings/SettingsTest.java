package io.ksqlnode.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.Span;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
  private final Diagnostics diagnostics = new Diagnostics();

  private static Settings with(String key, String value) {
    return Settings.defaults().with(Map.of(key, value));
  }

  @Test
  void theDefaultsAreValidAndSafe() {
    Settings defaults = Settings.defaults();
    assertThat(Keys.all()).allSatisfy(setting -> assertThat(defaults.get(setting)).isNotNull());
    assertThat(defaults.get(Keys.AUTO_OFFSET_RESET)).isEqualTo("earliest");
    assertThat(defaults.get(Keys.HTTP_HOST)).isEqualTo("127.0.0.1");
    assertThat(defaults.streams())
        .containsOnly(
            entry("bootstrap.servers", "localhost:9092"),
            entry("processing.guarantee", "exactly_once_v2"));
  }

  @ParameterizedTest
  @CsvSource({
    "service.id, ksql.service.id, a",
    "ksql.streams.state.dir, state.dir, /tmp/a",
    "ksql.streams.num.stream.threads, num.stream.threads, 3",
    "ksql.streams.consumer.auto.offset.reset, auto.offset.reset, latest",
    "ksql.streams.cache.max.bytes.buffering, statestore.cache.max.bytes, 0",
    "schema.registry.url, ksql.schema.registry.url, http://registry:8081",
    "basic.auth.user.info, ksql.schema.registry.basic.auth.user.info, a:b",
    "AUTO.OFFSET.RESET, auto.offset.reset, latest"
  })
  void aSettingHasSeveralNames(String other, String proper, String value) {
    assertThat(with(other, value)).isEqualTo(with(proper, value)).isNotEqualTo(Settings.defaults());
  }

  @ParameterizedTest
  @CsvSource({
    "bootstrap.server, bootstrap.servers",
    "ksql.servce.id, ksql.service.id",
    "http.prot, ksql.http.port",
    "ksql.schema.registry.ulr, ksql.schema.registry.url",
    "ksql.fail.on.bad.records, ksql.fail.on.bad.record",
    "ksql.streams.num.stream.thread, ksql.streams.num.stream.threads",
    "producer.linger.sm, producer.linger.ms"
  })
  void aMisspeltKeyGetsTheRightOne(String wrong, String right) {
    assertThatThrownBy(() -> with(wrong, "1")).hasMessageContaining("did you mean " + right + "?");
  }

  @ParameterizedTest
  @CsvSource({
    "http.port, 70000, from -1 to 65535",
    "bootstrap.servers, localhost, host:port",
    "ksql.dialect, old, 'modern, classic'",
    "ksql.memory, 99999999999g, a size",
    "num.stream.threads, many, a whole number",
    "ksql.connect.url, connect:8083, URL",
    "ksql.functions.collect_set.limit, 0, from 1 up"
  })
  void aWrongValueSaysWhatIsRight(String key, String value, String expected) {
    assertThatThrownBy(() -> with(key, value))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContainingAll(key, value, expected);
  }

  @ParameterizedTest
  @CsvSource({
    "ksql.logging.processing.topic.auto.create, true",
    "ksql.query.pull.table.scan.enabled, true",
    "confluent.support.metrics.enable, false",
    "ksql.streams.application.id, mine",
    "ksql.streams.producer.confluent.batch.expiry.ms, 1",
    "producer.interceptor.classes, io.confluent.monitoring.Interceptor"
  })
  void aKeyWithNoMeaningHereIsAWarning(String key, String value) {
    assertThat(Settings.defaults().with(key, value, Span.NONE, diagnostics))
        .isEqualTo(Settings.defaults());
    assertThat(diagnostics.all()).singleElement().returns(false, Diagnostic::isError);
  }

  @Test
  void listenersGiveTheAddressOfHttpButNeverExposeWhatAskedForTls() {
    assertThat(with("listeners", "http://0.0.0.0:9000"))
        .isEqualTo(with("http.host", "0.0.0.0").with(Map.of("http.port", 9000)));
    assertThat(with("listeners", "https://0.0.0.0:9000")).isEqualTo(with("http.port", "9000"));
  }

  @Test
  void aFileSetsOnlyWhatBelongsToItsQueries() {
    Settings changed =
        Settings.defaults()
            .set("auto.offset.reset", "LATEST", Span.NONE, diagnostics)
            .set("bootstrap.servers", "elsewhere:9092", Span.NONE, diagnostics)
            .set("producer.security.protocol", "PLAINTEXT", Span.NONE, diagnostics);
    assertThat(changed.get(Keys.AUTO_OFFSET_RESET)).isEqualTo("latest");
    assertThat(changed.changesFrom(Settings.defaults())).containsOnlyKeys("auto.offset.reset");
    assertThat(diagnostics.all()).hasSize(2);
  }

  @Test
  void aClientGetsItsOwnConnectionAndNoTuning() {
    Settings settings =
        Settings.defaults()
            .with(
                Map.of(
                    "security.protocol", "SSL",
                    "producer.security.protocol", "SASL_SSL",
                    "max.poll.records", 5));
    assertThat(settings.producer()).containsEntry("security.protocol", "SASL_SSL");
    assertThat(settings.consumer())
        .containsOnly(
            entry("security.protocol", "SSL"), entry("bootstrap.servers", "localhost:9092"));
  }

  @Test
  void secretsAreNotShown() {
    Settings settings =
        Settings.defaults()
            .with(
                Map.of(
                    "sasl.jaas.config", "Module required username=\"u\" password=\"hunter-1\";",
                    "ssl.key.password", "hunter-2",
                    "basic.auth.user.info", "user:hunter-3",
                    "ksql.connect.url", "http://user:hunter-4@connect:8083"));
    assertThat(settings.toString()).doesNotContain("hunter");
    assertThat(settings.secrets().redact("bad hunter-1 hunter-2 hunter-3 hunter-4"))
        .isEqualTo("bad [hidden] [hidden] [hidden] [hidden]");
    assertThatThrownBy(() -> with("ksql.connect.url", "htp://user:hunter@connect"))
        .hasMessageNotContaining("hunter");
  }
}
