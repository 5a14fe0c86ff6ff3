package io.ksqlnode.testing;

import io.ksqlnode.plan.Program;
import io.ksqlnode.plan.catalog.ProgramNames;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.expression.Scope;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.sql.tree.TypeName;
import io.ksqlnode.type.SqlType;

/** What an expected value may use: the program's types, and no columns. */
record ConstantScope(Program program) implements Scope {
  @Override
  public Expr column(Expression.Column column) {
    throw Diagnostic.error("unknown-column", "an expected value cannot use a column", column.span())
        .withHint("a string takes single quotes")
        .exception();
  }

  @Override
  public SqlType type(TypeName name) {
    return new ProgramNames(program).type(name);
  }
}
