package io.ksqlnode.datagen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ksqlnode.format.Codec;
import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.Formats;
import io.ksqlnode.format.RowReader;
import io.ksqlnode.format.RowWriter;
import io.ksqlnode.format.registry.MemoryRegistry;
import io.ksqlnode.node.Compilation;
import io.ksqlnode.node.QueryFiles;
import io.ksqlnode.plan.Program;
import io.ksqlnode.plan.Source;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.SourceFile;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecipeTest {
  private static final String COLUMNS =
      """
      (id INT KEY, user_id STRING, ok BOOLEAN, n BIGINT, x DOUBLE, price DECIMAL(3, 2),
       tiny DECIMAL(30, 29), raw BYTES, d DATE, t TIME, at TIMESTAMP
      """;
  private static final String NESTED =
      ", tags ARRAY<STRING>, scores MAP<STRING, INT>, home STRUCT<city STRING, lat DOUBLE>";

  private final RandomGenerator random = new SplittableRandom(1);

  @ParameterizedTest
  @ValueSource(strings = {"JSON", "DELIMITED", "AVRO", "PROTOBUF", "PROTOBUF_NOSR", "JSON_SR"})
  void everyFormatReadsBackWhatWasMade(String format) {
    String columns = COLUMNS + (format.equals("DELIMITED") ? ")" : NESTED + ")");
    Compilation compiled =
        compile("CREATE STREAM s " + columns + " WITH (KAFKA_TOPIC='s', FORMAT='" + format + "');");
    Recipe recipe = Recipe.declared(compiled.program(), "s");
    Encoding value = recipe.target().value();
    Codec codec = compiled.formats().codec(value);
    RowWriter writer = codec.writer(1);
    RowReader reader = codec.reader(value.fields(), 1);
    for (int i = 0; i < 100; i++) {
      Row made = recipe.next(random);
      byte[] bytes = writer.write(made);
      Row read = new Row(made.width());
      read.setFrom(0, made, 0);
      reader.read(bytes, bytes.length, new RecordHeaders(), read);
      assertThat(read.values()).doesNotContainNull().isEqualTo(made.values());
    }
  }

  @Test
  void aTablesKeysAreThoseThatAStreamRefersTo() {
    Program program =
        compile(
                """
                CREATE TABLE users (id STRING PRIMARY KEY, age INT) WITH (KAFKA_TOPIC='u', FORMAT='JSON');
                CREATE STREAM views (userid STRING, seen STRING)
                  WITH (KAFKA_TOPIC='v', FORMAT='JSON', TIMESTAMP='seen', TIMESTAMP_FORMAT='yyyy/MM/dd HH');
                """)
            .program();
    assertThat(column(Recipe.declared(program, "v"), 0))
        .hasSize(100)
        .isEqualTo(column(Recipe.declared(program, "users"), 0));
    assertThat(column(Recipe.declared(program, "views"), 1))
        .allMatch(time -> time.matches("2.../../.. .."));
  }

  @Test
  void anUnknownNameAndAQuerysSinkAreRefused() {
    Program program =
        compile(
                """
                CREATE STREAM views (n INT) WITH (KAFKA_TOPIC='v', FORMAT='JSON');
                CREATE STREAM copies AS SELECT * FROM views;
                """)
            .program();
    assertThatThrownBy(() -> Recipe.declared(program, "veiws"))
        .hasMessageContaining("did you mean VIEWS?");
    assertThatThrownBy(() -> Recipe.declared(program, "copies"))
        .hasMessageContainingAll("CSAS_COPIES", "fill VIEWS");
  }

  @ParameterizedTest
  @ValueSource(strings = {"users", "pageviews", "orders", "clickstream"})
  void aQuickstartsKeyIsAlsoInItsValue(String name) {
    Quickstart builtIn = Quickstart.named(name);
    Source.Topic topic = new Source.Topic("t", null, null, Map.of());
    Recipe recipe =
        new SchemaRecipe(builtIn.schema(), topic, builtIn.key(), null, "kafka", "json", null)
            .compile(new Formats(List.of()));
    Row row = recipe.next(random);
    int inValue = 1 + Field.indexOf(recipe.target().value().fields(), builtIn.key());
    assertThat(row.get(0)).isNotNull().isEqualTo(row.get(inValue));
  }

  private Set<String> column(Recipe recipe, int column) {
    return Stream.generate(() -> String.valueOf(recipe.next(random).get(column)))
        .limit(2000)
        .collect(Collectors.toSet());
  }

  private static Compilation compile(String sql) {
    Diagnostics diagnostics = new Diagnostics();
    Settings settings = Settings.defaults();
    return Compilation.of(
        settings,
        new QueryFiles(List.of(), List.of(new SourceFile("q.sql", sql)), Map.of())
            .read(diagnostics),
        diagnostics,
        Compilation.loadFunctions(settings, diagnostics),
        new MemoryRegistry());
  }
}
