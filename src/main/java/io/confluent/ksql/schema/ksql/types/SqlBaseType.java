package io.confluent.ksql.schema.ksql.types;

/** A family of SQL types. */
public enum SqlBaseType {
  BOOLEAN,
  INTEGER,
  BIGINT,
  DECIMAL,
  DOUBLE,
  STRING,
  ARRAY,
  MAP,
  STRUCT,
  TIME,
  DATE,
  TIMESTAMP,
  BYTES;

  public boolean isNumber() {
    return this == INTEGER || this == BIGINT || this == DECIMAL || this == DOUBLE;
  }
}
