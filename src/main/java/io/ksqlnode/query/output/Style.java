package io.ksqlnode.query.output;

/** How rows are printed. */
public enum Style {
  TABLE,
  JSON,
  CSV
}
