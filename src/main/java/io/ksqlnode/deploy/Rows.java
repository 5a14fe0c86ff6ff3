package io.ksqlnode.deploy;

import io.ksqlnode.deploy.diff.Digest;
import io.ksqlnode.deploy.record.DeploymentRecord;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.plan.InsertedRow;
import io.ksqlnode.plan.Program;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.expression.ExprText;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.streams.row.RecordEncoder;
import io.ksqlnode.streams.row.TopicFacts;
import io.ksqlnode.type.Field;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.kafka.clients.producer.ProducerRecord;

/** The rows of INSERT ... VALUES, each of which a service writes once. */
final class Rows {
  private Rows() {}

  /** The rows in their order. A marker is made of the topic, the values and the occurrence. */
  static Map<String, InsertedRow> byMarker(Program program) {
    Map<String, Integer> occurrences = new HashMap<>();
    Map<String, InsertedRow> rows = new LinkedHashMap<>();
    for (InsertedRow row : program.rows()) {
      String identity = row.target().topic().name() + "/" + Digest.of(values(row));
      rows.put(identity + "/" + occurrences.merge(identity, 1, Integer::sum), row);
    }
    return rows;
  }

  /** Those that their topic has not had. One that has been created again has had none. */
  static Map<String, InsertedRow> unwritten(
      Program program, DeploymentRecord record, Survey survey) {
    Map<String, InsertedRow> rows = byMarker(program);
    rows.entrySet()
        .removeIf(
            row ->
                survey
                    .topic(row.getValue().target().topic().name())
                    .filter(topic -> topic.id().equals(record.rows().get(row.getKey())))
                    .isPresent());
    return rows;
  }

  /** A row's record. Throws a located error if an expression fails, or the topic refuses it. */
  static ProducerRecord<byte[], byte[]> encode(
      InsertedRow row, Planned planned, TopicFacts topic, long now) {
    try {
      return RecordEncoder.encode(row, planned.formats(), topic, now);
    } catch (FormatException e) {
      String message = "cannot write this row: " + e.getMessage();
      throw Diagnostic.error("invalid-insert", message, row.statement().span()).exception();
    }
  }

  /** By name and without NULLs, so that a new column or another order leaves it the same row. */
  private static String values(InsertedRow row) {
    List<Field> columns = row.target().shape().columns();
    SortedMap<String, String> values = new TreeMap<>();
    for (int i = 0; i < columns.size(); i++) {
      values.put(columns.get(i).name(), ExprText.of(row.values().get(i), columns));
    }
    values.values().removeIf("NULL"::equals);
    Expr time = row.timestamp();
    return values + (time == null ? "" : " at " + ExprText.of(time, columns));
  }
}
