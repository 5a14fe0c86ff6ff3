package io.ksqlnode.plan;

import io.ksqlnode.format.Encoding;
import io.ksqlnode.plan.node.KeyWindow;
import io.ksqlnode.plan.node.Scan;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.sql.Span;
import io.ksqlnode.type.Field;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A named stream or table over a topic: declared, or the sink of a query.
 *
 * @param columns all of them, in the order of the declaration
 * @param preload a table that is read to its end before a stream is joined with it
 * @param readOnly declared with CREATE SOURCE, so that no statement may write to it
 * @param properties the WITH clause as written, by upper-case name
 */
public record Source(
    String name,
    Shape.Kind kind,
    Topic topic,
    List<Column> columns,
    Encoding key,
    Encoding value,
    @Nullable KeyWindow window,
    @Nullable TimestampColumn timestamp,
    boolean preload,
    boolean readOnly,
    Map<String, String> properties,
    Span span) {

  /**
   * A topic, and how to create it. What is null was not said: a declared source's topic is then
   * waited for, and a sink's takes the defaults.
   *
   * @param configs Kafka's topic settings, such as {@code cleanup.policy}
   */
  public record Topic(
      String name,
      @Nullable Integer partitions,
      @Nullable Integer replicas,
      Map<String, String> configs) {}

  /** The column that holds a row's event time, with its pattern if it is a STRING. */
  public record TimestampColumn(String name, @Nullable String format) {}

  /** A declared column is from KEY, VALUE, HEADERS or HEADER. Only the last has a header key. */
  public record Column(Field field, Scan.Origin origin, @Nullable String headerKey) {}

  public boolean isTable() {
    return kind == Shape.Kind.TABLE;
  }

  /** The rows that are written to this source: its key, any window's bounds, and its value. */
  public Shape shape() {
    return Shape.of(kind, key.fields(), window, value.fields());
  }
}
