package io.ksqlnode.format.registry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.ksqlnode.format.SchemaFormats;
import io.ksqlnode.format.UnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlanningViewsTest {
  private static final SchemaText OLD =
      new SchemaText(
          SchemaType.AVRO, "\"a.B\"", Map.of("a.B", SchemaText.of(SchemaType.AVRO, "x")));
  private static final SchemaText NEW = SchemaText.of(SchemaType.AVRO, "\"long\"");

  @TempDir Path directory;

  @Test
  void pinsOutliveAChangeOfSchemaAndATripThroughJson() throws IOException {
    MemoryRegistry server = new MemoryRegistry();
    int id = server.register("a-value", OLD);
    PinnedRegistry first = new PinnedRegistry(server, Map.of());
    first.latest("a-value");
    first.named("b-value", id);
    first.latest("missing");
    ObjectMapper json = new ObjectMapper();
    Map<String, SchemaText> pins =
        json.readValue(json.writeValueAsString(first.consulted()), new TypeReference<>() {});
    assertThat(pins).containsOnlyKeys("a-value", "b-value#" + id);

    server.register("a-value", NEW);
    assertThat(new PinnedRegistry(server, pins).latest("a-value")).contains(OLD);
    assertThat(new PinnedRegistry(new NoRegistry(), pins).named("b-value", id)).contains(OLD);
    assertThat(new PinnedRegistry(server, Map.of()).latest("a-value")).contains(NEW);
  }

  @Test
  void filesFindWhatTheyReferTo() throws IOException {
    write(
        "a-value.avsc",
        "\uFEFF{'type':'record','name':'A','fields':[{'name':'m','type':['null','x.Money']}]}\r\n");
    write("x.Money.avsc", "{'type':'enum','name':'x.Money','symbols':['EUR']}");
    write(
        "p-value.proto",
        "syntax = 'proto3';\r\nimport 'common/money.proto';\r\nmessage P { Money m = 1; }");
    write("common/money.proto", "syntax = 'proto3'; enum Money { EUR = 0; }");
    write("j-value.json", "{'properties':{'m':{'$ref':'money.json'}}}");
    write("money.json", "{'type':'string'}");
    SchemaRegistry files = new SchemaFiles(directory, new NoRegistry());
    for (String subject : new String[] {"a-value", "p-value", "j-value"}) {
      SchemaText schema = files.named(subject, 42).orElseThrow();
      assertThat(SchemaFormats.language(schema.type()).parse(schema, null).sqlType())
          .hasToString("STRUCT<`m` STRING>");
    }
    assertThat(files.latest("b-value")).isEmpty();
  }

  @Test
  void filesStayInsideTheirDirectoryAndMustNotBeAmbiguous() throws IOException {
    write("outside.avsc", "'int'");
    write("in/a.avsc", "'int'");
    write("in/a.json", "{}");
    SchemaRegistry files = new SchemaFiles(directory.resolve("in"), new NoRegistry());
    assertThat(files.latest("../outside")).isEmpty();
    assertThatThrownBy(() -> files.latest("a")).hasMessageContaining("more than one file");
    assertThatThrownBy(() -> new SchemaFiles(directory.resolve("no"), files).latest("a"))
        .hasMessageContaining("not a directory");
  }

  @Test
  void filesGiveNoIdsToWriteUnderOrToCallUnknown() {
    SchemaRegistry files = new SchemaFiles(directory, new NoRegistry());
    assertThatThrownBy(() -> files.register("a", NEW))
        .hasMessageContaining("ksql.schema.registry.url");
    assertThatThrownBy(() -> files.schema(SchemaId.of(1))).isInstanceOf(UnavailableException.class);
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(directory.resolve(name).getParent());
    Files.writeString(directory.resolve(name), text.replace('\'', '"'));
  }
}
