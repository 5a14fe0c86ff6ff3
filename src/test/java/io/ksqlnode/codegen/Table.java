package io.ksqlnode.codegen;

import static org.assertj.core.api.Assertions.fail;

import io.ksqlnode.function.builtin.BuiltIns;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.expression.ExpressionTyper;
import io.ksqlnode.plan.expression.Scope;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.parser.Expressions;
import io.ksqlnode.sql.parser.Parser;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.sql.tree.TypeName;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import java.util.List;
import java.util.Map;

/** Columns against which tests type expressions. */
public record Table(List<Field> columns) implements Scope {
  /** From text such as {@code a INT, b STRING}. */
  public static Table of(String columns) {
    return new Table(((SqlType.StructType) typeOf("STRUCT<" + columns + ">")).fields());
  }

  public static SqlType typeOf(String sql) {
    return new Table(List.of()).type(Parser.type(sql));
  }

  public ExpressionTyper typer() {
    return new ExpressionTyper(BuiltIns.CATALOG, Map.of(), this);
  }

  public Expr expr(String sql) {
    return typer().type(Expressions.parse(sql));
  }

  @Override
  public Expr column(Expression.Column column) {
    int index = Field.indexOf(columns, column.name().text());
    if (index < 0) {
      throw Diagnostic.error("unknown-column", "no " + column.name(), column.span()).exception();
    }
    return new Expr.Column(index, columns.get(index).type());
  }

  @Override
  public SqlType type(TypeName name) {
    return name.resolve(custom -> fail("there is no type " + custom));
  }
}
