package io.ksqlnode.plan.expression;

import io.ksqlnode.plan.expression.Expr.Literal;
import io.ksqlnode.plan.expression.Expr.Operation;
import io.ksqlnode.sql.Span;
import io.ksqlnode.type.Coercions;
import io.ksqlnode.type.SqlType;
import java.util.ArrayList;
import java.util.List;

/** The type of a CASE: the one that all its results widen to. */
final class CaseTyping {
  private CaseTyping() {}

  /** There is a result for each condition, and perhaps one more for ELSE. */
  static Expr searched(List<Typed> conditions, List<Typed> results, Span span) {
    List<Expr> tests = conditions.stream().map(test -> test.as(SqlType.BOOLEAN, "WHEN")).toList();
    SqlType type = resultType(results, span);
    return new Operation(Operator.CASE, branches(tests, results, type), type);
  }

  /** The operand comes before the values that it is compared with. */
  static Expr simple(List<Typed> operandAndValues, List<Typed> results, Span span) {
    List<Expr> compared = ComparisonTyping.comparable(operandAndValues, span);
    SqlType type = resultType(results, span);
    List<Expr> operands = branches(compared.subList(1, compared.size()), results, type);
    operands.add(0, compared.get(0));
    return new Operation(Operator.MATCH, operands, type);
  }

  private static List<Expr> branches(List<Expr> tests, List<Typed> results, SqlType type) {
    List<Expr> operands = new ArrayList<>();
    for (int i = 0; i < tests.size(); i++) {
      operands.add(tests.get(i));
      operands.add(results.get(i).convertedTo(type));
    }
    boolean hasElse = results.size() > tests.size();
    operands.add(hasElse ? results.get(tests.size()).convertedTo(type) : new Literal(null, type));
    return operands;
  }

  private static SqlType resultType(List<Typed> results, Span span) {
    SqlType common = SqlType.NULL;
    for (Typed result : results) {
      String message = "a CASE has one type, but " + result.type() + " follows " + common;
      common =
          Coercions.commonType(common, result.type())
              .orElseThrow(() -> result.mismatch(message, "CAST it"));
    }
    if (common.kind() == SqlType.Kind.NULL) {
      throw Typed.mismatch(span, "every result of this CASE is NULL", "CAST one to a type");
    }
    return common;
  }
}
