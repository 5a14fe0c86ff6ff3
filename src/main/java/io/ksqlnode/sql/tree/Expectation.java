package io.ksqlnode.sql.tree;

import java.util.List;

/** What a SQL test asserts. */
public sealed interface Expectation {
  /**
   * {@code ASSERT VALUES sink (columns) VALUES (…)}, or for a tombstone {@code ASSERT NULL VALUES
   * sink (columns) KEY (…)}.
   */
  record NextRecord(Name sink, boolean tombstone, List<Name> columns, List<Expression> values)
      implements Expectation {}

  /** {@code ASSERT STREAM|TABLE name (columns) WITH (…)}. */
  record Declaration(
      SourceKind kind, Name name, List<ColumnDefinition> columns, List<Property> properties)
      implements Expectation {}
}
