package io.ksqlnode.sql.tree;

import io.ksqlnode.sql.Span;
import org.jspecify.annotations.Nullable;

/**
 * A column in a CREATE or an ALTER.
 *
 * @param header the key in {@code HEADER('key')}
 */
public record ColumnDefinition(
    Name name, TypeName type, Role role, @Nullable String header, Span span) {

  /** Where in a record the column is. */
  public enum Role {
    VALUE,
    KEY,
    PRIMARY_KEY,
    HEADERS,
    HEADER
  }
}
