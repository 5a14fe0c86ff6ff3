package io.ksqlnode.function;

import io.ksqlnode.codegen.RowPrograms;
import io.ksqlnode.codegen.Table;
import io.ksqlnode.function.builtin.BuiltIns;
import io.ksqlnode.function.operator.ValueText;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.expression.ExpressionTyper;
import io.ksqlnode.sql.parser.Expressions;
import io.ksqlnode.sql.tree.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Types and runs expressions without columns, through generated code. */
public record Evaluator(FunctionCatalog functions, Map<String, String> settings) {
  public static final Evaluator BUILT_IN = new Evaluator(BuiltIns.CATALOG, Map.of());

  public ExpressionTyper typer() {
    return new ExpressionTyper(functions, settings, new Table(List.of()));
  }

  /** A table function's call stands for the array of its rows. */
  public Expr type(String sql) {
    Expression syntax = Expressions.parse(sql);
    return syntax instanceof Expression.Call call
            && functions.is(call.function().text(), SqlFunction.Kind.TABLE)
        ? typer().tableCall(call)
        : typer().type(syntax);
  }

  /** The value as CAST writes it, or the message of the first failure. */
  public String text(String sql) {
    Expr expression = type(sql);
    List<String> failures = new ArrayList<>();
    Object value = RowPrograms.evaluate(List.of(expression), failures::add).get(0);
    return failures.isEmpty() ? ValueText.of(expression.type(), value) : failures.get(0);
  }
}
