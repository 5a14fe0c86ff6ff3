package io.ksqlnode.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.deploy.diff.Change;
import io.ksqlnode.format.registry.MemoryRegistry;
import io.ksqlnode.format.registry.SchemaRegistry;
import io.ksqlnode.format.registry.SchemaText;
import io.ksqlnode.format.registry.SchemaType;
import io.ksqlnode.function.builtin.BuiltIns;
import io.ksqlnode.node.QueryFiles;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.SourceFile;
import io.ksqlnode.sql.tree.Script;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Plans statements with no cluster. */
final class Sql {
  static final String SOURCES =
      """
      CREATE STREAM clicks (id STRING KEY, page STRING, n INT, m INT, info STRUCT<a INT, b INT>)
        WITH (KAFKA_TOPIC = 'clicks', VALUE_FORMAT = 'JSON', PARTITIONS = 2);
      CREATE STREAM views (id STRING KEY, page STRING, n INT, m INT)
        WITH (KAFKA_TOPIC = 'views', VALUE_FORMAT = 'JSON', PARTITIONS = 2);
      CREATE TABLE pages (id STRING PRIMARY KEY, page STRING, n INT, m INT)
        WITH (KAFKA_TOPIC = 'pages', VALUE_FORMAT = 'JSON', PARTITIONS = 2);
      """;

  private Sql() {}

  static Release release(String sql, SchemaRegistry registry) {
    Diagnostics diagnostics = new Diagnostics();
    SourceFile file = new SourceFile("etl.sql", sql);
    Script script = new QueryFiles(List.of(), List.of(file), Map.of()).read(diagnostics);
    diagnostics.throwIfErrors();
    return new Release(Settings.defaults(), script, BuiltIns.CATALOG, registry);
  }

  static Planned plan(String sql) {
    return release(sql, new MemoryRegistry()).plan(Map.of());
  }

  /** What becomes of the last query of the second script. */
  static Change change(String before, String after) {
    Planned wanted = plan(after);
    return Plan.between(plan(before), wanted)
        .queries()
        .get(wanted.program().queries().size() - 1)
        .change();
  }

  /** Compares a text with a file of the tests. -Dgolden.write=true writes the file first. */
  static void assertGolden(String name, String actual) throws IOException {
    if (Boolean.getBoolean("golden.write")) {
      Files.writeString(golden(name), actual);
    }
    assertThat(actual).isEqualTo(Files.readString(golden(name)));
  }

  static Path golden(String name) {
    return Path.of("src/test/resources/io/ksqlnode/deploy", name);
  }

  /** A record of one INT. */
  static SchemaText avro(String field) {
    String text = "{'type':'record','name':'R','fields':[{'name':'" + field + "','type':'int'}]}";
    return SchemaText.of(SchemaType.AVRO, text.replace('\'', '"'));
  }
}
