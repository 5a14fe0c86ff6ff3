package io.ksqlnode.sql.tree;

import io.ksqlnode.sql.Span;

/** An identifier: in upper case, unless it was quoted. */
public record Name(String text, Span span) {
  @Override
  public String toString() {
    return text;
  }
}
