package io.ksqlnode.sql.tree;

/** An operator with one operand. */
public enum UnaryOperator {
  NOT,
  NEGATE,
  PLUS,
  IS_NULL
}
