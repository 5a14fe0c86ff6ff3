package io.ksqlnode.plan.optimizer;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How much of a row or a struct is used: all of it, or parts of some of its fields. */
final class Usage {
  private final Map<Integer, Usage> fields = new HashMap<>();
  private boolean whole;

  static Usage everything() {
    Usage usage = new Usage();
    usage.whole = true;
    return usage;
  }

  boolean uses(int field) {
    return whole || fields.containsKey(field);
  }

  /** The usage of one field, which from now on counts as used. */
  Usage of(int field) {
    return whole ? this : fields.computeIfAbsent(field, first -> new Usage());
  }

  void useWhole(int field) {
    of(field).whole = true;
  }

  /** Notes all that an expression over this row reads. */
  void note(Expr expression) {
    note(expression, everything());
  }

  /** Notes what an expression over this row reads, if only so much of its value is used. */
  void note(Expr expression, Usage ofValue) {
    if (expression instanceof Expr.Column column) {
      of(column.index()).add(ofValue);
    } else if (expression instanceof Expr.StructField field) {
      Usage ofStruct = new Usage();
      ofStruct.of(field.index()).add(ofValue);
      note(field.struct(), ofStruct);
    } else {
      for (Expr child : expression.children()) {
        note(child, everything());
      }
    }
  }

  /** What is used of some adjacent fields, as a new row of their own. */
  Usage slice(int first, int count) {
    Usage slice = new Usage();
    for (int i = 0; i < count; i++) {
      if (uses(first + i)) {
        slice.of(i).add(of(first + i));
      }
    }
    return slice;
  }

  /** A type without the fields that are not used. */
  SqlType cut(SqlType type) {
    if (whole || !(type instanceof SqlType.StructType struct)) {
      return type;
    }
    List<Field> kept = new ArrayList<>();
    for (int i = 0; i < struct.fields().size(); i++) {
      Field field = struct.fields().get(i);
      if (uses(i)) {
        kept.add(new Field(field.name(), of(i).cut(field.type())));
      }
    }
    return new SqlType.StructType(kept);
  }

  private void add(Usage other) {
    whole |= other.whole;
    if (!whole) {
      other.fields.forEach((field, usage) -> of(field).add(usage));
    }
  }
}
