package io.ksqlnode.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
  private static final String TWO_MISTAKES =
      """
      CREATE STREAM clicks (user_id VARCHAR) WITH (KAFKA_TOPIC='c', VALUE_FORMAT='JSON');
      CREATE STREAM a AS SELECT userid FROM clicks;
      CREATE STREAM b AS SELEKT 1;
      """;

  @TempDir Path directory;
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  private int run(String... arguments) {
    return Main.run(new PrintWriter(out), new PrintWriter(err), arguments);
  }

  private String file(String name, String text) throws IOException {
    return Files.writeString(directory.resolve(name), text).toString();
  }

  @Test
  void theShippedQueriesAreValid() {
    assertThat(run("validate", "query-file=queries/etl.sql")).as(err::toString).isZero();
    assertThat(out.toString()).startsWith("Valid: 2 queries");
  }

  @Test
  void validateReportsSettingsSyntaxAndMeaningInOneRun() throws IOException {
    String sql = file("a.sql", TWO_MISTAKES);
    assertThat(run("validate", file("a.properties", "http.prot=1"), sql)).isEqualTo(2);
    assertThat(err.toString())
        .contains("a.properties:1:1", "a.sql:2:27", "USER_ID?", "a.sql:3:20", "3 errors")
        .doesNotContain("Exception");
  }

  @Test
  void validateWritesAnnotationsForGitHub() throws IOException {
    assertThat(run("validate", "--format", "github", file("a,b.sql", TWO_MISTAKES))).isEqualTo(2);
    assertThat(out.toString().lines())
        .hasSize(2)
        .first()
        .asString()
        .startsWith("::error file=")
        .contains("a%2Cb.sql,line=2,col=27,title=unknown-column::", "%0Adid you mean USER_ID?");
  }

  @Test
  void validateWritesJson() throws IOException {
    assertThat(run("validate", "--format=json", file("a.sql", TWO_MISTAKES))).isEqualTo(2);
    JsonNode found = new ObjectMapper().readTree(out.toString());
    assertThat(found.findValuesAsText("line")).containsExactly("2", "3");
  }

  @Test
  void aJsonLogEndsWithTheErrorAsJson() throws IOException {
    String sql = file("a.sql", TWO_MISTAKES);
    PrintStream real = System.err;
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    System.setErr(new PrintStream(log, true, UTF_8));
    try {
      assertThat(run("--queries-file", sql, "--set", "ksql.log.format=json")).isEqualTo(2);
    } finally {
      System.setErr(real);
    }
    assertThat(err.toString()).isEmpty();
    assertThat(log.toString(UTF_8).lines())
        .anyMatch(line -> line.startsWith("{") && line.contains("a.sql:2:27"));
  }

  @Test
  void datagenNeedsARegistryForAvro() {
    assertThat(run("datagen", "quickstart=users", "format=avro")).isEqualTo(2);
    assertThat(err.toString()).contains("ksql.schema.registry.url");
  }

  @Test
  void aFlagWinsOverAFile() throws IOException {
    String config = file("node.yaml", "queries.file: absent.sql\ndialect: classic");
    assertThat(run("validate", "--config", config, "--set", "dialect=modern", "queries")).isZero();
  }

  @Test
  void theLastKnownExtensionSaysWhatAFileHolds() throws IOException {
    String properties = file("server.properties.prod", "ksql.service.id=shop");
    String yaml = file("node.config.yaml", "ksql:\n  output.topic.name.prefix: eu-");
    String sql =
        file(
            "app.config.sql",
            Files.readString(Path.of("queries/etl.sql"))
                + "CREATE STREAM copy AS SELECT * FROM page_views;");
    String ksql = file("more.conf.ksql", "CREATE STREAM more AS SELECT * FROM copy;");
    assertThat(run("explain", properties, yaml, sql, ksql)).as(err::toString).isZero();
    assertThat(out.toString()).contains("ksql-node-shop-CSAS_COPY", "topic eu-COPY", "CSAS_MORE");
  }

  @Test
  void aNodeWithInvalidFilesNeverStarts() throws IOException {
    assertThat(run("--queries-file", file("a.sql", TWO_MISTAKES), "--http-port", "0")).isEqualTo(2);
    assertThat(err.toString()).contains("a.sql:2:27");
  }

  @Test
  void badUsageSaysWhatWasMeant() {
    assertThat(run()).isEqualTo(2);
    assertThat(run("valdate")).isEqualTo(2);
    assertThat(run("--queries-fil", "a.sql")).isEqualTo(2);
    assertThat(run("--queries-file", "queries/etk.sql")).isEqualTo(2);
    assertThat(run("--sett", "ssl.key.password=hunter2")).isEqualTo(2);
    assertThat(err.toString())
        .contains("no query files", "did you mean validate?", "--queries-file", "etl.sql?")
        .doesNotContain("hunter2");
  }
}
