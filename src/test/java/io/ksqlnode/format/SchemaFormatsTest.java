package io.ksqlnode.format;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.ksqlnode.Fuzzing;
import io.ksqlnode.format.Encoding.Part;
import io.ksqlnode.format.json.JsonTrees;
import io.ksqlnode.format.registry.MemoryRegistry;
import io.ksqlnode.format.registry.SchemaText;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType.StructType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Our readers and writers beside the plain Avro, Protobuf and Jackson libraries. */
class SchemaFormatsTest {
  private static final String NULLS = "PROTOBUF_NULLABLE_REPRESENTATION";

  @Property(tries = 40, seed = "1")
  void avroAgreesWithItsLibrary(@ForAll long seed) {
    check(seed, "AVRO", Map.of());
  }

  @Property(tries = 20, seed = "2")
  void protobufWithOptionalFieldsAgreesWithItsLibrary(@ForAll long seed) {
    check(seed, "PROTOBUF", Map.of(NULLS, "OPTIONAL"));
  }

  @Property(tries = 20, seed = "3")
  void protobufWithWrappersAgreesWithItsLibrary(@ForAll long seed) {
    check(seed, "PROTOBUF", Map.of(NULLS, "WRAPPER", "SCHEMA_FULL_NAME", "shop.v1.Order"));
  }

  @Property(tries = 20, seed = "4")
  void jsonSchemaAgreesWithJackson(@ForAll long seed) {
    check(seed, "JSON_SR", Map.of());
  }

  @Test
  void survivesJazzer(@TempDir Path directory) throws IOException, InterruptedException {
    int runs = Integer.getInteger("schema.fuzz.runs", 2_000);
    Fuzzing.run(
        BesideLibraries.class, "io.ksqlnode.format", BesideLibraries.seeds(), runs, directory);
  }

  private static void check(long seed, String format, Map<String, String> options) {
    RandomRows rows = new RandomRows(new Random(seed), format.equals("PROTOBUF"));
    StructType type = rows.struct(3);
    MemoryRegistry registry = new MemoryRegistry();
    Formats formats = new Formats(SchemaFormats.of(registry));
    Codec codec =
        formats.codec(new Encoding(format, "t", Part.VALUE, type.fields(), true, options));
    codec.prepareToWrite();
    SchemaText schema = registry.latest("t-value").orElseThrow();
    Encoding bare = new Encoding(format, "t", Part.VALUE, List.of(), true, options);
    assertThat(formats.named(format).orElseThrow().infer(bare).fields()).isEqualTo(type.fields());

    List<Field> wanted =
        type.fields().stream().filter(field -> rows.random().nextInt(4) > 0).toList();
    RowReader reader = codec.reader(wanted, 1);
    RowWriter writer = codec.writer(0);
    Row read = new Row(1 + wanted.size());
    for (int i = 0; i < 5; i++) {
      List<?> values = (List<?>) rows.present(type);
      JsonNode tree = JsonTrees.toTree(type, values);
      byte[] ours = requireNonNull(writer.write(Row.of(values.toArray())));
      byte[] theirs = RegisteredJson.encoder(1, schema, null).apply(tree);
      if (!format.equals("JSON_SR")) {
        assertThat(ours).isEqualTo(theirs);
      }
      JsonNode decoded =
          new RegisteredJson(registry)
              .decode(ours, Part.VALUE, new RecordHeaders())
              .orElseThrow()
              .value();
      assertThat(JsonTrees.toValue(type, decoded)).isEqualTo(values);
      assertThat(reader.read(theirs, theirs.length, new RecordHeaders(), read)).isTrue();
      for (int column = 0; column < wanted.size(); column++) {
        assertThat(read.get(1 + column))
            .isEqualTo(values.get(type.fields().indexOf(wanted.get(column))));
      }
    }
  }
}
