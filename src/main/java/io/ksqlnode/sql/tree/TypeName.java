package io.ksqlnode.sql.tree;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Span;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A type as written, which may use names from {@code CREATE TYPE}. */
public sealed interface TypeName {
  Span span();

  /** The type that it stands for, given what the names in it mean. */
  default SqlType resolve(Function<Name, SqlType> named) {
    if (this instanceof Custom custom) {
      return named.apply(custom.name());
    }
    if (this instanceof ArrayOf array) {
      return new SqlType.ArrayType(array.element().resolve(named));
    }
    if (this instanceof MapOf map) {
      return new SqlType.MapType(map.key().resolve(named), map.value().resolve(named));
    }
    if (!(this instanceof StructOf struct)) {
      return ((Builtin) this).type();
    }
    Map<String, Field> fields = new LinkedHashMap<>();
    for (Member member : struct.fields()) {
      Name name = member.name();
      if (fields.put(name.text(), new Field(name.text(), member.type().resolve(named))) != null) {
        throw Diagnostic.error("duplicate-field", "the STRUCT has two fields " + name, name.span())
            .withHint("rename one")
            .exception();
      }
    }
    return new SqlType.StructType(List.copyOf(fields.values()));
  }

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
