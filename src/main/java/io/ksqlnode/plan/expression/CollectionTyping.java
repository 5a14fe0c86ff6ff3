package io.ksqlnode.plan.expression;

import io.ksqlnode.plan.expression.Expr.Operation;
import io.ksqlnode.plan.expression.Expr.StructField;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.Suggestions;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.type.Coercions;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.Kind;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The types of making an array, a map or a struct, and of taking one apart. */
final class CollectionTyping {
  private CollectionTyping() {}

  static Expr array(List<Typed> written, Span span) {
    List<Expr> elements = members(written, "an ARRAY's elements", span);
    return new Operation(Operator.ARRAY, elements, new ArrayType(elements.get(0).type()));
  }

  static Expr map(List<Typed> writtenKeys, List<Typed> writtenValues, Span span) {
    List<Expr> keys = members(writtenKeys, "a MAP's keys", span);
    List<Expr> values = members(writtenValues, "a MAP's values", span);
    List<Expr> operands = new ArrayList<>();
    for (int i = 0; i < keys.size(); i++) {
      operands.add(keys.get(i));
      operands.add(values.get(i));
    }
    SqlType type = new MapType(keys.get(0).type(), values.get(0).type());
    return new Operation(Operator.MAP, operands, type);
  }

  static Expr struct(List<Name> names, List<Typed> values) {
    checkDistinct(names);
    List<Field> fields = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      Typed value = values.get(i);
      if (value.kind() == Kind.NULL) {
        throw value.mismatch("the field " + names.get(i) + " has no type", Typed.TYPE_A_NULL);
      }
      fields.add(new Field(names.get(i).text(), value.type()));
    }
    return new Operation(Operator.STRUCT, Typed.exprs(values), new StructType(fields));
  }

  static Expr field(Typed struct, Name name) {
    if (!(struct.type() instanceof StructType type)) {
      String hint = struct.kind() == Kind.MAP ? "a MAP's value is read with ['key']" : null;
      throw struct.mismatch("-> needs a STRUCT, but this is " + struct.type(), hint);
    }
    return new StructField(struct.expr(), position(type, name));
  }

  static Expr subscript(Typed base, Typed index) {
    if (base.type() instanceof ArrayType array) {
      if (!Coercions.canWiden(index.type(), SqlType.BIGINT)) {
        throw index.mismatch("a position must be an integer, but this is " + index.type(), null);
      }
      List<Expr> operands = List.of(base.expr(), index.convertedTo(SqlType.BIGINT));
      return new Operation(Operator.SUBSCRIPT, operands, array.element());
    }
    if (base.type() instanceof MapType map) {
      if (!Coercions.canWiden(index.type(), map.key())) {
        throw index.mismatch("the keys are " + map.key() + ", but this is " + index.type(), null);
      }
      List<Expr> operands = List.of(base.expr(), index.convertedTo(map.key()));
      return new Operation(Operator.SUBSCRIPT, operands, map.value());
    }
    String hint = base.kind() == Kind.STRUCT ? "a STRUCT's field is read with ->" : null;
    throw base.mismatch("[] needs an ARRAY or a MAP, but this is " + base.type(), hint);
  }

  static int position(StructType type, Name name) {
    int position = Field.indexOf(type.fields(), name.text());
    if (position < 0) {
      List<String> names = Field.names(type.fields());
      throw Diagnostic.error("unknown-field", type + " has no field " + name, name.span())
          .withHint(Suggestions.didYouMean(name.text(), names))
          .exception();
    }
    return position;
  }

  static void checkDistinct(List<Name> names) {
    Set<String> seen = new HashSet<>();
    for (Name name : names) {
      if (!seen.add(name.text())) {
        throw Diagnostic.error("duplicate-name", name + " is named twice", name.span()).exception();
      }
    }
  }

  private static List<Expr> members(List<Typed> written, String role, Span span) {
    if (written.stream().allMatch(member -> member.kind() == Kind.NULL)) {
      String hint = written.isEmpty() ? "give it at least one" : Typed.TYPE_A_NULL;
      throw Typed.mismatch(span, "nothing tells the type of " + role, hint);
    }
    return CommonType.unify(written, role);
  }
}
