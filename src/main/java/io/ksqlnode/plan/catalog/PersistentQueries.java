package io.ksqlnode.plan.catalog;

import static io.ksqlnode.plan.select.Mistakes.refusal;

import io.ksqlnode.format.Encoding.Part;
import io.ksqlnode.plan.Query;
import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.node.Aggregate;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.plan.node.Project;
import io.ksqlnode.plan.node.Scan.Origin;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.plan.select.Mistakes;
import io.ksqlnode.plan.select.QueryPlanner;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.SourceKind;
import io.ksqlnode.sql.tree.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Plans CREATE ... AS SELECT and INSERT INTO ... SELECT. */
final class PersistentQueries {
  private static final long USUAL_TOPIC_RETENTION = Duration.ofDays(7).toMillis();

  private PersistentQueries() {}

  static Query create(Statement.CreateAs written, Step step) {
    Statement.CreateAs create = (Statement.CreateAs) step.modern(written);
    Name name = create.name();
    WithClause with = WithClause.of(create, step);
    String defaultTopic = step.settings().get(Keys.OUTPUT_TOPIC_PREFIX) + name.text();
    SourceProperties properties = new SourceProperties(with, create.kind(), defaultTopic);
    Encodings encodings = new Encodings(step, with, name, properties.topicName());
    String id = id(with).orElse((create.kind() == SourceKind.TABLE ? "CTAS_" : "CSAS_") + name);
    int revision = revision(with);
    Project root = step.rows(create.query());
    Shape shape = root.shape();
    if (!shape.kind().name().equals(create.kind().name())) {
      throw refusal(
          "wrong-kind",
          "this query gives a " + shape.kind() + ", not a " + create.kind(),
          name.span(),
          "write CREATE " + shape.kind() + (shape.isTable() ? "" : ", or add a GROUP BY"));
    }
    Source sink = sink(create, with, properties, encodings, root, step);
    // In KSQL 5.x the column is for the sink's readers alone.
    Source.TimestampColumn column = step.isClassic() ? null : sink.timestamp();
    Expr timestamp = column == null ? null : step.planner().eventTime(column, shape, name.span());

    return new Query(id, revision, root, sink, timestamp, step.settings(), written);
  }

  static Query insert(Statement.InsertInto written, Step step) {
    Statement.InsertInto insert = (Statement.InsertInto) step.modern(written);
    WithClause with = WithClause.of(insert, step);
    Optional<String> stated = id(with);
    int revision = revision(with);
    Optional<Source> target = step.diagnostics().attempt(() -> target(insert.target(), step));
    Project rows = step.rows(insert.query());
    Source sink = target.orElseThrow(Mistakes::alreadyReported);
    Project root = SinkFit.of(rows, sink, insert.target().span());
    String id = stated.orElse("INSERT_" + sink.name() + "_" + root.sources().get(0).name());
    return new Query(id, revision, root, sink, null, step.settings(), written);
  }

  private static Optional<String> id(WithClause with) {
    return with.parsed(
        "QUERY_ID", "a name", text -> Optional.of(text.strip()).filter(id -> !id.isEmpty()));
  }

  private static int revision(WithClause with) {
    return with.count("REVISION", Integer.MAX_VALUE).orElse(1);
  }

  private static Source sink(
      Statement.CreateAs create,
      WithClause with,
      SourceProperties properties,
      Encodings encodings,
      Project root,
      Step step) {
    Name name = create.name();
    Shape shape = root.shape();
    Source first = root.sources().get(0);

    List<Source.Column> columns = new ArrayList<>();
    shape.keys().forEach(field -> columns.add(new Source.Column(field, Origin.KEY, null)));
    shape.values().forEach(field -> columns.add(new Source.Column(field, Origin.VALUE, null)));
    return new Source(
        name.text(),
        shape.kind(),
        properties.topic(topicDefaults(properties.topicName(), root, step.settings()), shape),
        List.copyOf(columns),
        QueryPlanner.dropsKey(create.query())
            ? encodings.noKey()
            : encodings.ofSink(Part.KEY, shape.keys(), first.key()),
        encodings.ofSink(Part.VALUE, shape.values(), first.value()),
        shape.window(),
        new TimestampProperty(with, step).column(shape),
        properties.preload(),
        false,
        properties.asText(shape),
        name.span());
  }

  /** A topic keeps a window's result for at least as long as the query keeps the window. */
  private static Source.Topic topicDefaults(String name, PlanNode root, Settings settings) {
    Map<String, String> configs = new TreeMap<>();
    root.walk()
        .map(node -> node instanceof Aggregate aggregate ? aggregate.window() : null)
        .filter(window -> window != null && window.retention() > USUAL_TOPIC_RETENTION)
        .findFirst()
        .ifPresent(window -> configs.put("retention.ms", Long.toString(window.retention())));
    return new Source.Topic(
        name,
        settings.get(Keys.SINK_PARTITIONS).orElse(null),
        settings.get(Keys.SINK_REPLICAS).orElse(null),
        configs);
  }

  private static Source target(Name name, Step step) {
    Source target = InsertedRows.writable(name, step);
    if (target.isTable()) {
      throw refusal(
          "invalid-insert",
          "INSERT INTO ... SELECT writes to a stream, and " + name + " is a table",
          name.span(),
          "insert into a stream, and make the table from that");
    }
    if (target.columns().size() > target.key().fields().size() + target.value().fields().size()) {
      throw refusal(
          "invalid-insert",
          name + " has header columns, which a query cannot write",
          name.span(),
          "declare its topic again without them, and insert into that");
    }
    return target;
  }
}
