package io.ksqlnode.sql.parser;

import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.sql.tree.Statement;

/** Parses an expression by itself, which only tests need. */
public final class Expressions {
  private Expressions() {}

  public static Expression parse(String sql) {
    Statement insert = Parser.statement("INSERT INTO t VALUES (" + sql + ")");
    return ((Statement.InsertValues) insert).values().get(0);
  }
}
