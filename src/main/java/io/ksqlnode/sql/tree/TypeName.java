package io.ksqlnode.sql.tree;

import io.ksqlnode.sql.Span;
import io.ksqlnode.type.SqlType;
import java.util.List;

/** A type as written, which may use names from {@code CREATE TYPE}. */
public sealed interface TypeName {
  Span span();

  /** A primitive type, or a DECIMAL whose precision and scale are valid. */
  record Builtin(SqlType type, Span span) implements TypeName {}

  /** Any other name. */
  record Custom(Name name, Span span) implements TypeName {}

  /** {@code ARRAY<element>}. */
  record ArrayOf(TypeName element, Span span) implements TypeName {}

  /** {@code MAP<key, value>}. */
  record MapOf(TypeName key, TypeName value, Span span) implements TypeName {}

  /** {@code STRUCT<name type, …>}. */
  record StructOf(List<Member> fields, Span span) implements TypeName {}

  /** A field of a struct. */
  record Member(Name name, TypeName type) {}
}
