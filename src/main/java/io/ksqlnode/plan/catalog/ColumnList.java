package io.ksqlnode.plan.catalog;

import io.ksqlnode.format.Encoding;
import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.node.Scan.Origin;
import io.ksqlnode.plan.select.SystemColumns;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.ColumnDefinition;
import io.ksqlnode.sql.tree.ColumnDefinition.Role;
import io.ksqlnode.sql.tree.SourceKind;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The columns of a source as they are declared. One whose type has a mistake has the type NULL. */
final class ColumnList {
  private static final SqlType HEADERS =
      new SqlType.ArrayType(
          new SqlType.StructType(
              List.of(new Field("KEY", SqlType.STRING), new Field("VALUE", SqlType.BYTES))));

  private final Step step;
  private final SourceKind kind;
  private final Map<String, Source.Column> columns = new LinkedHashMap<>();

  ColumnList(Step step, SourceKind kind, List<Source.Column> existing) {
    this.step = step;
    this.kind = kind;
    existing.forEach(column -> columns.put(column.field().name(), column));
  }

  List<Source.Column> all() {
    return List.copyOf(columns.values());
  }

  List<Field> fields(Origin origin) {
    return columns.values().stream()
        .filter(column -> column.origin() == origin)
        .map(Source.Column::field)
        .toList();
  }

  void add(ColumnDefinition definition) {
    SqlType type =
        step.diagnostics().attempt(() -> step.names().type(definition.type())).orElse(SqlType.NULL);
    Origin origin =
        switch (definition.role()) {
          case VALUE -> Origin.VALUE;
          case KEY, PRIMARY_KEY -> checkKey(definition);
          case HEADER -> checkHeader(definition, type, SqlType.BYTES, Origin.HEADER);
          case HEADERS -> checkHeader(definition, type, HEADERS, Origin.HEADERS);
        };
    Field field = new Field(definition.name().text(), type);
    add(new Source.Column(field, origin, definition.header()), definition.name().span());
  }

  /** Adds the columns that a schema gave to a part which declares none. */
  void addInferred(Encoding encoding, Origin origin, Span span) {
    if (fields(origin).isEmpty()) {
      encoding.fields().forEach(field -> add(new Source.Column(field, origin, null), span));
    }
  }

  private void add(Source.Column column, Span span) {
    String name = column.field().name();
    if (SystemColumns.isReserved(name)) {
      step.report(
          "reserved-name", name + " is reserved, and cannot be declared", span, "rename it");
    } else if (columns.putIfAbsent(name, column) != null) {
      step.report("duplicate-column", "there are two columns " + name, span, "rename one of them");
    }
  }

  private Origin checkKey(ColumnDefinition definition) {
    boolean table = kind == SourceKind.TABLE;
    if (table != (definition.role() == Role.PRIMARY_KEY)) {
      step.report(
          "invalid-key",
          table ? "a table's key is a PRIMARY KEY" : "a stream has no PRIMARY KEY",
          definition.span(),
          table ? "write PRIMARY KEY" : "write KEY");
    }
    return Origin.KEY;
  }

  private Origin checkHeader(
      ColumnDefinition definition, SqlType type, SqlType expected, Origin origin) {
    if (!type.equals(expected) && !type.equals(SqlType.NULL)) {
      step.report(
          "invalid-header",
          "a " + origin + " column cannot be " + type,
          definition.type().span(),
          "its type must be " + expected);
    }
    for (Source.Column other : columns.values()) {
      boolean overlaps =
          other.origin() == Origin.HEADERS
              || (other.origin() == Origin.HEADER
                  && (origin == Origin.HEADERS
                      || Objects.equals(other.headerKey(), definition.header())));
      if (overlaps) {
        step.report(
            "invalid-header",
            other.field().name() + " already holds the same header",
            definition.span(),
            "declare one HEADERS column, or one HEADER column for each key");
      }
    }
    return origin;
  }
}
