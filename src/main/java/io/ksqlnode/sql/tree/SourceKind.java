package io.ksqlnode.sql.tree;

/** A stream's records are events; a table's are updates of the row with their key. */
public enum SourceKind {
  STREAM,
  TABLE
}
