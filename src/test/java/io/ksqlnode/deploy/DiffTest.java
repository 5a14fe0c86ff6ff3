package io.ksqlnode.deploy;

import static io.ksqlnode.deploy.Sql.SOURCES;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.deploy.diff.Change;
import io.ksqlnode.deploy.diff.Diff;
import io.ksqlnode.deploy.record.DeploymentRecord;
import io.ksqlnode.deploy.record.Item;
import io.ksqlnode.deploy.record.Revision;
import io.ksqlnode.format.registry.MemoryRegistry;
import io.ksqlnode.type.Field;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class DiffTest {
  private static final String COPY = "CREATE STREAM s AS SELECT id, n FROM clicks;";
  private static final String TOTALS =
      "CREATE TABLE t AS SELECT page, SUM(n) AS x FROM clicks GROUP BY page;";

  @ParameterizedTest
  @CsvFileSource(resources = "changes.csv", delimiter = '|', quoteCharacter = '"')
  void classifies(String before, String after, String kind, @Nullable String words) {
    Change change = Sql.change(SOURCES + before, SOURCES + after);

    assertThat(change.kind()).as("%s", change).hasToString(kind);
    assertThat(change.reasons() + " " + change.fix()).contains(Objects.toString(words, ""));
    assertThat(change.fix() != null).isEqualTo(change.kind() == Change.Kind.BREAKING);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          m INT, info                 | m INT, extra INT, info                       | unchanged | unchanged
          page STRING, n INT, m INT, i | n INT, page STRING, m INT, i                 | unchanged | unchanged
          n INT, m INT, i             | n BIGINT, m INT, i                           | breaking  | breaking
          KAFKA_TOPIC = 'clicks'      | KAFKA_TOPIC = 'others'                       | breaking  | breaking
          'clicks', VALUE_FORMAT = 'JSON' | 'clicks', VALUE_FORMAT = 'PROTOBUF_NOSR' | breaking  | breaking
          (id STRING KEY, page STRING, n INT, m INT, i | (id INT KEY, page STRING, n INT, m INT, i | breaking | unchanged
          """)
  void anEditOfASourceReachesTheQueriesThatItChanges(
      String from, String to, String stream, String table) {
    String edited = SOURCES.replace(from, to);

    assertThat(edited).isNotEqualTo(SOURCES);
    assertThat(Sql.change(SOURCES + COPY, edited + COPY).kind()).hasToString(stream);
    assertThat(Sql.change(SOURCES + TOTALS, edited + TOTALS).kind()).hasToString(table);
  }

  @ParameterizedTest
  @CsvSource({
    "PROTOBUF, m, IN_PLACE",
    "PROTOBUF, m AS other, BREAKING",
    "JSON, m AS other, IN_PLACE",
    "JSON, page AS m, BREAKING"
  })
  void aDroppedColumnKeepsItsTypeAndPlace(String format, String added, Change.Kind kind) {
    String sql = SOURCES + "CREATE STREAM s WITH (VALUE_FORMAT = '%s') AS SELECT %s FROM clicks;";
    Function<String, Revision> selecting =
        columns -> Sql.plan(sql.formatted(format, columns)).revisions().get(0);
    Revision dropped = selecting.apply("id, n, m").editedTo(selecting.apply("id, n"));
    DeploymentRecord record = DeploymentRecord.of(List.of(dropped), Map.of());

    assertThat(Diff.of(List.of(selecting.apply("id, n, " + added)), record, old -> true))
        .extracting(Change::kind)
        .containsExactly(kind);
  }

  @Test
  void aRenameIsRefusedEvenInALaterDeployUnlessTheTopicIsGone() {
    Revision gone = Sql.plan(SOURCES + COPY).revisions().get(0).with(Revision.Standing.PRUNED);
    DeploymentRecord record = DeploymentRecord.of(List.of(gone), Map.of());
    List<Revision> renamed =
        Sql.plan(SOURCES + "CREATE STREAM r WITH (KAFKA_TOPIC = 'S') AS SELECT id, n FROM views;")
            .revisions();

    assertThat(Diff.of(renamed, record, old -> true))
        .extracting(Change::kind)
        .containsExactly(Change.Kind.BREAKING);
    assertThat(Diff.of(renamed, record, old -> false))
        .extracting(Change::kind)
        .containsExactly(Change.Kind.ADDED);
  }

  @Test
  void anInferredSchemaIsPinnedUntilARevisionOrAnEditNeedsANewerOne() {
    String source = "CREATE STREAM a WITH (KAFKA_TOPIC = 'a', VALUE_FORMAT = 'AVRO');";
    MemoryRegistry registry = new MemoryRegistry();
    registry.register("a-value", Sql.avro("x"));
    String all = source + "CREATE STREAM s AS SELECT * FROM a;";
    DeploymentRecord record =
        DeploymentRecord.of(Sql.release(all, registry).plan(Map.of()).revisions(), Map.of());
    registry.register("a-value", Sql.avro("y"));
    Function<String, List<Field>> columns =
        sql ->
            Sql.release(sql, registry)
                .plan(record)
                .program()
                .queries()
                .get(0)
                .sink()
                .value()
                .fields();

    assertThat(columns.apply(all)).extracting(Field::name).containsExactly("X");
    assertThat(columns.apply(all.replace(" AS ", " WITH (REVISION = 2) AS ")))
        .extracting(Field::name)
        .containsExactly("Y");
    assertThat(columns.apply(all.replace("*", "y"))).extracting(Field::name).containsExactly("Y");
  }

  @Test
  void aLongChainOfSubqueriesIsFingerprintedInLinearSpace() {
    String query = "SELECT id, n FROM clicks";
    for (int i = 0; i < 30; i++) {
      query = "SELECT id, n + n AS n FROM (" + query + ") q";
    }
    Revision revision = Sql.plan(SOURCES + "CREATE STREAM s AS " + query).revisions().get(0);

    assertThat(Item.of(revision).value().length).isLessThan(10_000);
  }
}
