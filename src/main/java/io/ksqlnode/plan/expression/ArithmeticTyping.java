package io.ksqlnode.plan.expression;

import io.ksqlnode.plan.expression.Expr.Operation;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Span;
import io.ksqlnode.type.Coercions;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.DecimalType;
import io.ksqlnode.type.SqlType.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The types of {@code + - * / %}. */
final class ArithmeticTyping {
  /** Each product or quotient is wider than its operands, so without a limit they could explode. */
  private static final int MAX_PRECISION = 2_000;

  private static final int MIN_QUOTIENT_SCALE = 6;

  private ArithmeticTyping() {}

  static Expr binary(Operator operator, Typed left, Typed right, Span span) {
    if (operator == Operator.ADD && isString(left, right)) {
      List<Expr> parts = new ArrayList<>(parts(left));
      parts.addAll(parts(right));
      return new Operation(Operator.CONCATENATE, parts, SqlType.STRING);
    }
    if (!left.kind().isNumeric() || !right.kind().isNumeric()) {
      String message = operator.symbol() + " does not take " + left.type() + " and " + right.type();
      throw Typed.mismatch(span, message, hint(left.kind(), right.kind()));
    }
    SqlType common = Coercions.commonType(left.type(), right.type()).orElseThrow();
    if (common.kind() != Kind.DECIMAL) {
      List<Expr> operands = List.of(left.convertedTo(common), right.convertedTo(common));
      return new Operation(operator, operands, common);
    }
    DecimalType first = Coercions.asDecimal(left.type());
    DecimalType second = Coercions.asDecimal(right.type());
    DecimalType result = decimalResult(operator, first, second);
    if (result.precision() > MAX_PRECISION) {
      throw Diagnostic.error(
              "too-precise", "this needs a DECIMAL of more than " + MAX_PRECISION + " digits", span)
          .withHint("CAST an operand to a shorter DECIMAL, or to DOUBLE")
          .exception();
    }
    List<Expr> operands = List.of(left.convertedTo(first), right.convertedTo(second));
    return new Operation(operator, operands, result);
  }

  /** The operand of a sign. */
  static Expr number(Typed operand) {
    if (!operand.kind().isNumeric()) {
      throw operand.mismatch("a sign needs a number, but this is " + operand.type(), null);
    }
    return operand.expr();
  }

  private static boolean isString(Typed left, Typed right) {
    return Coercions.commonType(left.type(), right.type())
        .filter(SqlType.STRING::equals)
        .isPresent();
  }

  private static List<Expr> parts(Typed string) {
    return string.expr() instanceof Operation joined && joined.operator() == Operator.CONCATENATE
        ? joined.operands()
        : List.of(string.convertedTo(SqlType.STRING));
  }

  private static DecimalType decimalResult(Operator operator, DecimalType a, DecimalType b) {
    int wholeA = a.precision() - a.scale();
    int wholeB = b.precision() - b.scale();
    int scale = Math.max(a.scale(), b.scale());
    return switch (operator) {
      case MULTIPLY -> decimal(wholeA + wholeB + 1, a.scale() + b.scale());
      case DIVIDE ->
          decimal(wholeA + b.scale(), Math.max(MIN_QUOTIENT_SCALE, a.scale() + b.precision() + 1));
      case MODULO -> decimal(Math.min(wholeA, wholeB), scale);
      default -> decimal(Math.max(wholeA, wholeB) + 1, scale);
    };
  }

  private static DecimalType decimal(int wholeDigits, int scale) {
    return new DecimalType(wholeDigits + scale, scale);
  }

  private static @Nullable String hint(Kind left, Kind right) {
    List<Kind> kinds = List.of(left, right);
    if (kinds.contains(Kind.NULL)) {
      return Typed.TYPE_A_NULL;
    }
    if (left.isTemporal() || right.isTemporal()) {
      return "use TIMESTAMPADD, DATEADD, TIMEADD or UNIX_TIMESTAMP";
    }
    return kinds.contains(Kind.STRING) ? "CAST one side to the type of the other" : null;
  }
}
