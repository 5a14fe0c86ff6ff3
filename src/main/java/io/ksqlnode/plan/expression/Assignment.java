package io.ksqlnode.plan.expression;

import io.ksqlnode.plan.expression.Expr.Literal;
import io.ksqlnode.plan.expression.Expr.Operation;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.Coercions;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.Kind;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import io.ksqlnode.type.Text;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;

/** Types a value for a column. The column's type reaches into constructors and NULLs. */
record Assignment(SyntaxTyping typing) {
  Expr assign(Expression syntax, SqlType target) {
    if (syntax instanceof Expression.NewArray array && target instanceof ArrayType type) {
      List<Expr> elements =
          array.elements().stream().map(element -> assign(element, type.element())).toList();
      return new Operation(Operator.ARRAY, elements, target);
    }
    if (syntax instanceof Expression.NewMap map && target instanceof MapType type) {
      List<Expr> operands = new ArrayList<>();
      for (Expression.MapEntry entry : map.entries()) {
        operands.add(assign(entry.key(), type.key()));
        operands.add(assign(entry.value(), type.value()));
      }
      return new Operation(Operator.MAP, operands, target);
    }
    if (syntax instanceof Expression.NewStruct struct && target instanceof StructType type) {
      return struct(struct.fields(), type);
    }
    return value(typing.type(syntax), target);
  }

  private Expr struct(List<Expression.FieldValue> given, StructType type) {
    CollectionTyping.checkDistinct(given.stream().map(Expression.FieldValue::name).toList());
    List<Expr> fields = new ArrayList<>();
    for (Field field : type.fields()) {
      fields.add(new Literal(null, field.type()));
    }
    for (Expression.FieldValue field : given) {
      int position = CollectionTyping.position(type, field.name());
      fields.set(position, assign(field.value(), type.fields().get(position).type()));
    }
    return new Operation(Operator.STRUCT, fields, type);
  }

  private static Expr value(Typed value, SqlType target) {
    if (Coercions.canWidenOrParse(value.type(), target)) {
      return value.convertedTo(target);
    }
    if (value.expr() instanceof Literal literal) {
      if (literal.value() instanceof Text text && target.kind() == Kind.BYTES) {
        return bytes(text, value);
      }
      if (literal.value() instanceof Number number && target.kind().isNumeric()) {
        return exactly(number, value, target);
      }
    }
    if (value.kind().isNumeric() && target.kind() == Kind.DECIMAL) {
      return value.convertedTo(target);
    }
    throw value.mismatch(target + " is needed here, but this is " + value.type(), "CAST it");
  }

  private static Expr exactly(Number number, Typed value, SqlType target) {
    Literal converted = (Literal) value.convertedTo(target);
    BigDecimal after = new BigDecimal(String.valueOf(converted.value()));
    if (after.compareTo(new BigDecimal(number.toString())) != 0) {
      throw Conversions.invalidLiteral(
          value.expr(), target, value.syntax().span(), "it has too many digits after the point");
    }
    return converted;
  }

  private static Expr bytes(Text base64, Typed value) {
    try {
      return new Literal(Blob.of(Base64.getDecoder().decode(base64.bytes())), SqlType.BYTES);
    } catch (IllegalArgumentException e) {
      throw Conversions.invalidLiteral(
          value.expr(), SqlType.BYTES, value.syntax().span(), "write it in base64");
    }
  }
}
