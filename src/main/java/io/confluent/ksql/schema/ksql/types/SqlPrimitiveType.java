package io.confluent.ksql.schema.ksql.types;

/** A type without parameters. */
public final class SqlPrimitiveType extends SqlType {
  private SqlPrimitiveType(SqlBaseType baseType) {
    super(baseType, "");
  }

  public static SqlPrimitiveType of(SqlBaseType baseType) {
    return new SqlPrimitiveType(baseType);
  }
}
