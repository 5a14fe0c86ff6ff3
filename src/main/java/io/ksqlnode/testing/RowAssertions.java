package io.ksqlnode.testing;

import static java.util.stream.Collectors.toCollection;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.ksqlnode.codegen.RowPrograms;
import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.json.JsonTrees;
import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.expression.ExpressionTyper;
import io.ksqlnode.plan.node.KeyWindow;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Suggestions;
import io.ksqlnode.sql.tree.Expectation;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.streams.row.WindowedKey;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Headers;
import org.jspecify.annotations.Nullable;

/** Checks {@code ASSERT [NULL] VALUES}. Each takes the next record of its stream or table. */
final class RowAssertions {
  private static final Field ROWTIME = new Field("ROWTIME", SqlType.BIGINT);

  private final Pipeline pipeline;
  private final Map<String, Integer> taken = new HashMap<>();

  RowAssertions(Pipeline pipeline) {
    this.pipeline = pipeline;
  }

  List<String> differences(Expectation.NextRecord assertion) {
    Source sink = pipeline.source(assertion.sink().text());
    List<Field> columns = columns(sink, assertion);
    ObjectNode expected = JsonTrees.toTree(columns, evaluate(assertion, columns), 0);
    int number = taken.merge(sink.name(), 1, Integer::sum);
    String place = sink.name() + ", record " + number;
    List<ConsumerRecord<byte[], byte[]>> records = pipeline.records(sink.topic().name());
    if (number > records.size()) {
      return List.of(TestFailure.contrast(place + ": it is missing", expected, "no record"));
    }
    ConsumerRecord<byte[], byte[]> record = records.get(number - 1);
    ObjectNode actual = decode(sink, record);
    if (assertion.tombstone() != (record.value() == null)) {
      String what = assertion.tombstone() ? ": it is not a tombstone" : ": it is a tombstone";
      return List.of(TestFailure.contrast(place + what, expected, actual));
    }
    return columns.stream()
        .flatMap(column -> difference(column, expected, actual).stream())
        .limit(1)
        .map(difference -> TestFailure.contrast(place + ": " + difference, expected, actual))
        .toList();
  }

  private static Optional<String> difference(Field column, JsonNode expected, JsonNode actual) {
    JsonNode wanted = expected.get(column.name());
    JsonNode found = actual.path(column.name());
    return wanted.equals(found)
        ? Optional.empty()
        : JsonMatch.difference(column.name(), wanted, found, column.type());
  }

  /**
   * Those that the assertion names, or else the key's and, unless it is a tombstone, the value's.
   */
  private static List<Field> columns(Source sink, Expectation.NextRecord assertion) {
    List<Field> known = new ArrayList<>(sink.shape().columns());
    known.add(ROWTIME);
    List<Field> columns =
        assertion.columns().stream()
            .map(name -> column(known, name, sink))
            .collect(toCollection(ArrayList::new));
    if (columns.isEmpty()) {
      columns.addAll(sink.key().fields());
      columns.addAll(assertion.tombstone() ? List.of() : sink.value().fields());
    }
    if (columns.size() != assertion.values().size()) {
      String message =
          "there are " + assertion.values().size() + " values for " + columns.size() + " columns";
      throw Diagnostic.error("value-count", message, assertion.sink().span()).exception();
    }
    return columns;
  }

  private static Field column(List<Field> known, Name name, Source sink) {
    int index = Field.indexOf(known, name.text());
    if (index < 0) {
      throw Diagnostic.error("unknown-column", sink.name() + " has no column " + name, name.span())
          .withHint(Suggestions.didYouMean(name.text(), known.stream().map(Field::name).toList()))
          .exception();
    }
    return known.get(index);
  }

  private Row evaluate(Expectation.NextRecord assertion, List<Field> columns) {
    ExpressionTyper typer = pipeline.constantTyper();
    List<Expr> values = new ArrayList<>();
    for (int i = 0; i < columns.size(); i++) {
      values.add(typer.assign(assertion.values().get(i), columns.get(i).type()));
    }
    return RowPrograms.evaluate(
        values,
        failure -> {
          throw new TestFailure(assertion.sink().span() + ": " + failure);
        });
  }

  private ObjectNode decode(Source sink, ConsumerRecord<byte[], byte[]> record) {
    byte[] key = record.key();
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    if (key != null && sink.window() != null) {
      WindowedKey window = WindowedKey.read(key, sink.window());
      json.put(KeyWindow.START.name(), window.start()).put(KeyWindow.END.name(), window.end());
      key = Arrays.copyOf(key, window.keyLength());
    }
    json.setAll(decode(sink.key(), key, record.headers()));
    json.setAll(decode(sink.value(), record.value(), record.headers()));
    return json.put(ROWTIME.name(), record.timestamp());
  }

  private ObjectNode decode(Encoding encoding, byte @Nullable [] bytes, Headers headers) {
    return JsonTrees.toTree(
        encoding.fields(), JsonParts.read(pipeline.formats(), encoding, bytes, headers), 0);
  }
}
