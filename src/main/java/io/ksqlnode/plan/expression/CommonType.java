package io.ksqlnode.plan.expression;

import io.ksqlnode.function.operator.Casts;
import io.ksqlnode.plan.expression.Expr.Literal;
import io.ksqlnode.plan.expression.Expr.Operation;
import io.ksqlnode.sql.Span;
import io.ksqlnode.type.Coercions;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.Kind;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The type shared by the members of an IN list, an ARRAY or a MAP. The first that is not NULL sets
 * it and later ones may widen it. A literal follows it if it can: {@code '1'} among numbers is a
 * number, and {@code 1} among strings a string.
 */
final class CommonType {
  private static final Pattern NUMBER = Pattern.compile("[+-]?\\d{1,500}(\\.\\d{0,500})?");

  private SqlType common = SqlType.NULL;

  /** That of the member being included. */
  private Span span = Span.NONE;

  private CommonType() {}

  /** The members, each converted to their common type. */
  static List<Expr> unify(List<Typed> members, String role) {
    CommonType type = new CommonType();
    Refusals.each(members, member -> type.include(member, role));
    return members.stream().map(member -> member.convertedTo(type.common)).toList();
  }

  private SqlType include(Typed member, String role) {
    String message = role + " must be of one type, but " + member.type() + " follows " + common;
    span = member.syntax().span();
    common = merge(common, member.expr()).orElseThrow(() -> member.mismatch(message, "CAST it"));
    return common;
  }

  private Optional<SqlType> merge(SqlType soFar, Expr next) {
    // As in ksqlDB, a later struct's fields come first.
    Optional<SqlType> widened = Coercions.commonType(next.type(), soFar);
    if (widened.isPresent()) {
      return widened;
    }
    if (next instanceof Literal literal && literal.value() != null) {
      return mergeLiteral(soFar, literal);
    }
    if (!(next instanceof Operation constructor)) {
      return Optional.empty();
    }
    List<Expr> parts = constructor.operands();
    if (constructor.operator() == Operator.ARRAY && soFar instanceof ArrayType array) {
      return mergeEvery(array.element(), parts, 0, 1).map(ArrayType::new);
    }
    if (constructor.operator() == Operator.MAP && soFar instanceof MapType map) {
      return mergeEvery(map.key(), parts, 0, 2)
          .flatMap(
              key -> mergeEvery(map.value(), parts, 1, 2).map(value -> new MapType(key, value)));
    }
    return constructor.operator() == Operator.STRUCT && soFar instanceof StructType struct
        ? mergeFields(struct, constructor)
        : Optional.empty();
  }

  private Optional<SqlType> mergeEvery(SqlType soFar, List<Expr> parts, int first, int step) {
    Optional<SqlType> common = Optional.of(soFar);
    for (int i = first; i < parts.size(); i += step) {
      Expr part = parts.get(i);
      common = common.flatMap(type -> isNullOf(part, type) ? Optional.of(type) : merge(type, part));
    }
    return common;
  }

  /** A NULL in a constructor has taken its neighbours' type, and follows them to another. */
  private static boolean isNullOf(Expr part, SqlType type) {
    return part.equals(new Literal(null, SqlType.STRING))
        && Casts.find(SqlType.STRING, type).isPresent();
  }

  private Optional<SqlType> mergeFields(StructType soFar, Operation struct) {
    List<Field> given = ((StructType) struct.type()).fields();
    List<Field> fields = new ArrayList<>();
    for (int i = 0; i < given.size(); i++) {
      int at = Field.indexOf(soFar.fields(), given.get(i).name());
      SqlType before = at < 0 ? SqlType.NULL : soFar.fields().get(at).type();
      Optional<SqlType> common = merge(before, struct.operands().get(i));
      if (common.isEmpty()) {
        return common;
      }
      fields.add(new Field(given.get(i).name(), common.get()));
    }
    return Coercions.commonType(new StructType(fields), soFar);
  }

  private Optional<SqlType> mergeLiteral(SqlType soFar, Literal literal) {
    Kind given = literal.type().kind();
    if (given != Kind.STRING) {
      boolean printable = given == Kind.BOOLEAN || given.isNumeric();
      return printable && soFar.kind() == Kind.STRING ? Optional.of(soFar) : Optional.empty();
    }
    String text = String.valueOf(literal.value()).trim();
    return switch (soFar.kind()) {
      case BOOLEAN -> {
        if (Casts.parseBoolean(text).isEmpty()) {
          throw Conversions.invalidLiteral(literal, soFar, span, "write TRUE or FALSE");
        }
        yield Optional.of(soFar);
      }
      case INTEGER, BIGINT, DECIMAL -> {
        if (!NUMBER.matcher(text).matches()) {
          throw Conversions.invalidLiteral(literal, soFar, span, null);
        }
        yield Coercions.commonType(soFar, numberType(text));
      }
      case DOUBLE, DATE, TIME, TIMESTAMP ->
          Optional.of(Conversions.convert(literal, soFar, span).type());
      default -> Optional.empty();
    };
  }

  private static SqlType numberType(String text) {
    BigDecimal number = new BigDecimal(text);
    int bits = number.toBigInteger().bitLength();
    if (text.contains(".") || bits >= Long.SIZE) {
      return Coercions.typeOf(number);
    }
    return bits < Integer.SIZE ? SqlType.INTEGER : SqlType.BIGINT;
  }
}
