package io.confluent.ksql.schema.ksql.types;

import org.jspecify.annotations.Nullable;

/** A SQL type. {@code toString} gives it as SQL, and two are equal if that is. */
public abstract class SqlType {
  private final SqlBaseType baseType;
  private final String sql;

  SqlType(SqlBaseType baseType, String parameters) {
    this.baseType = baseType;
    this.sql = baseType + parameters;
  }

  public SqlBaseType baseType() {
    return baseType;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof SqlType that && sql.equals(that.sql);
  }

  @Override
  public final int hashCode() {
    return sql.hashCode();
  }

  @Override
  public final String toString() {
    return sql;
  }
}
