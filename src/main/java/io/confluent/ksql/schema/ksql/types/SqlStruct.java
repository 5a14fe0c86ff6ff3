package io.confluent.ksql.schema.ksql.types;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code STRUCT<name type, …>}. */
public final class SqlStruct extends SqlType {
  private final List<Field> fields;

  private SqlStruct(List<Field> fields) {
    super(
        SqlBaseType.STRUCT, fields.stream().map(Field::toString).collect(joining(", ", "<", ">")));
    this.fields = List.copyOf(fields);
  }

  public static Builder builder() {
    return new Builder();
  }

  public List<Field> fields() {
    return fields;
  }

  public Optional<Field> field(String name) {
    return fields.stream().filter(field -> field.name.equals(name)).findFirst();
  }

  /** A field, with its position from 0. */
  public record Field(String name, SqlType type, int index) {
    @Override
    public String toString() {
      return "`" + name.replace("`", "``") + "` " + type;
    }
  }

  /** Collects fields in order. Their names keep their letter case. */
  public static final class Builder {
    private final List<Field> fields = new ArrayList<>();

    public Builder field(String name, SqlType type) {
      fields.add(new Field(name, type, fields.size()));
      return this;
    }

    public SqlStruct build() {
      return new SqlStruct(fields);
    }
  }
}
