package io.ksqlnode.plan.catalog;

import static io.ksqlnode.plan.select.Mistakes.refusal;

import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.Encoding.Part;
import io.ksqlnode.format.Format;
import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.node.KeyWindow;
import io.ksqlnode.plan.node.Scan.Origin;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.plan.select.Mistakes;
import io.ksqlnode.sql.tree.ColumnDefinition;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.SourceKind;
import io.ksqlnode.sql.tree.Statement;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plans CREATE STREAM and CREATE TABLE over a topic, and ALTER. */
final class DeclaredSources {
  private DeclaredSources() {}

  /** The writer is what the same files write to the topic, if this declares no value columns. */
  static Source create(Statement.CreateSource written, Optional<Source> writer, Step step) {
    Statement.CreateSource create = (Statement.CreateSource) step.modern(written);
    Name name = create.name();
    WithClause with = WithClause.of(create, step);
    ColumnList columns = new ColumnList(step, create.kind(), List.of());
    create.columns().forEach(columns::add);
    if (!with.has("KAFKA_TOPIC")) {
      with.reportMissing("KAFKA_TOPIC", "name the topic, as in KAFKA_TOPIC = 'clicks'");
    }
    SourceProperties properties = new SourceProperties(with, create.kind(), "unknown");
    String topic = properties.topicName();
    KeyWindow window = properties.window(step.isClassic());
    Encodings encodings = new Encodings(step, with, name, topic);
    Optional<Encoding> inferredKey =
        step.diagnostics()
            .attempt(
                () ->
                    encodings.declared(
                        Part.KEY, columns.fields(Origin.KEY), writer.map(Source::key)));
    Encoding value =
        encodings.declared(Part.VALUE, columns.fields(Origin.VALUE), writer.map(Source::value));
    Encoding key = inferredKey.orElseThrow(Mistakes::alreadyReported);
    columns.addInferred(key, Origin.KEY, name.span());
    columns.addInferred(value, Origin.VALUE, name.span());
    for (Encoding part : List.of(key, value)) {
      if (part.fields().isEmpty() && !encodings.isSound(part)) {
        throw Mistakes.alreadyReported();
      }
    }
    checkColumns(create, columns, window, step.isClassic());
    Shape shape =
        Shape.of(
            Shape.Kind.valueOf(create.kind().name()),
            columns.fields(Origin.KEY),
            window,
            columns.fields(Origin.VALUE));
    return new Source(
        name.text(),
        shape.kind(),
        properties.topic(new Source.Topic(topic, null, null, Map.of()), shape),
        columns.all(),
        key,
        value,
        window,
        new TimestampProperty(with, step).column(shape),
        properties.preload(),
        create.readOnly(),
        properties.asText(shape),
        name.span());
  }

  static Source alter(Statement.AlterSource alter, Step step) {
    Source old = step.names().source(alter.name());
    ColumnList columns = new ColumnList(step, alter.kind(), old.columns());
    for (ColumnDefinition added : alter.added()) {
      if (added.role() != ColumnDefinition.Role.VALUE) {
        throw refusal(
            "invalid-alter", "ALTER adds only value columns", added.span(), "change the CREATE");
      }
      columns.add(added);
    }
    Encoding was = old.value();
    List<Field> fields = columns.fields(Origin.VALUE);
    Format format = step.formats().named(was.format()).orElseThrow(Mistakes::alreadyReported);
    boolean wrapped = was.wrapped() || !format.wrapping().allows(true);
    Encoding value =
        new Encoding(was.format(), was.topic(), Part.VALUE, fields, wrapped, was.options());
    if (!Field.types(fields).contains(SqlType.NULL)) {
      String hint = "declare it with a format that can hold the column";
      step.formats()
          .refusal(value)
          .ifPresent(reason -> step.report("unsupported-format", reason, alter.span(), hint));
    }
    return new Source(
        old.name(),
        old.kind(),
        old.topic(),
        columns.all(),
        old.key(),
        value,
        old.window(),
        old.timestamp(),
        old.preload(),
        old.readOnly(),
        old.properties(),
        old.span());
  }

  private static void checkColumns(
      Statement.CreateSource create,
      ColumnList columns,
      @Nullable KeyWindow window,
      boolean classic) {
    Name name = create.name();
    boolean onlyRowKey = classic && columns.fields(Origin.VALUE).isEmpty();
    if (columns.all().isEmpty() || onlyRowKey) {
      throw refusal(
          "no-columns",
          name + " has no columns, and its format has no schema to take them from",
          name.span(),
          "list them after the name, as in (id STRING, amount DOUBLE)");
    }
    if (!columns.fields(Origin.KEY).isEmpty()) {
      return;
    }
    if (create.kind() == SourceKind.TABLE) {
      throw refusal(
          "missing-key",
          "the table " + name + " has no PRIMARY KEY",
          name.span(),
          "write PRIMARY KEY after a column; a KSQL 5.x file needs ksql.dialect=classic");
    }
    if (window != null) {
      throw refusal(
          "missing-key",
          "a window is part of a key, and " + name + " has none",
          name.span(),
          "write KEY after a column");
    }
  }
}
