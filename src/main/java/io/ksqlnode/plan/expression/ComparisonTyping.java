package io.ksqlnode.plan.expression;

import io.ksqlnode.plan.expression.Expr.Literal;
import io.ksqlnode.plan.expression.Expr.Operation;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.type.Coercions;
import io.ksqlnode.type.Ordering;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.Kind;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What can be compared with what. */
final class ComparisonTyping {
  private static final Set<String> TIME_COLUMNS = Set.of("ROWTIME", "WINDOWSTART", "WINDOWEND");
  private static final Set<Operator> EQUALITIES =
      Set.of(Operator.EQUAL, Operator.NOT_EQUAL, Operator.DISTINCT);

  private ComparisonTyping() {}

  static Expr compare(Operator operator, List<Typed> operands, Span span) {
    if (operator != Operator.DISTINCT) {
      operands.forEach(ComparisonTyping::refuseNull);
    }
    List<Expr> converted = comparable(operands, span);
    SqlType type = converted.get(0).type();
    if (!EQUALITIES.contains(operator)
        && (!Ordering.isOrdered(type) || type.kind() == Kind.BOOLEAN)) {
      throw Typed.mismatch(span, type + " has no order", "it can be compared with = and <>");
    }
    return new Operation(operator, converted, SqlType.BOOLEAN);
  }

  /** The operands, converted to the type in which they are compared. */
  static List<Expr> comparable(List<Typed> written, Span span) {
    List<Typed> operands =
        written.stream().anyMatch(ComparisonTyping::isTimeColumn)
            ? written.stream().map(ComparisonTyping::asMillis).toList()
            : written;
    SqlType common = SqlType.NULL;
    for (Typed operand : operands) {
      Optional<SqlType> wider = commonType(common, operand.type());
      if (wider.isEmpty()) {
        String message = common + " cannot be compared with " + operand.type();
        throw Typed.mismatch(span, message, hint(common.kind(), operand.kind()));
      }
      common = wider.get();
    }
    SqlType type = common;
    return operands.stream().map(operand -> operand.convertedTo(type)).toList();
  }

  private static Optional<SqlType> commonType(SqlType a, SqlType b) {
    if (isReadAs(a.kind(), b.kind())) {
      return Optional.of(b);
    }
    return isReadAs(b.kind(), a.kind()) ? Optional.of(a) : Coercions.commonType(a, b);
  }

  private static boolean isReadAs(Kind from, Kind to) {
    return from == Kind.STRING ? to.isTemporal() : from == Kind.DATE && to == Kind.TIMESTAMP;
  }

  private static String hint(Kind a, Kind b) {
    return List.of(a, b).containsAll(List.of(Kind.BIGINT, Kind.TIMESTAMP))
        ? "convert one side with FROM_UNIXTIME or UNIX_TIMESTAMP"
        : "CAST one side to the type of the other";
  }

  private static void refuseNull(Typed operand) {
    if (operand.kind() == Kind.NULL) {
      throw operand.mismatch("a comparison with NULL is never true", "use IS NULL or IS NOT NULL");
    }
  }

  private static boolean isTimeColumn(Typed operand) {
    return operand.syntax() instanceof Expression.Column column
        && TIME_COLUMNS.contains(column.name().text())
        && operand.kind() == Kind.BIGINT;
  }

  /** Beside ROWTIME or a window's bound, a string literal is a timestamp. */
  private static Typed asMillis(Typed operand) {
    return operand.kind() == Kind.STRING
            && operand.convertedTo(SqlType.TIMESTAMP) instanceof Literal time
        ? new Typed(new Literal(time.value(), SqlType.BIGINT), operand.syntax())
        : operand;
  }
}
