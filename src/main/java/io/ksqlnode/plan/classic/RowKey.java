package io.ksqlnode.plan.classic;

import static io.ksqlnode.plan.classic.ClassicSource.ROWKEY;

import io.ksqlnode.plan.expression.Conversions;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.expression.Operator;
import io.ksqlnode.plan.node.Project;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.Text;
import java.util.ArrayList;
import java.util.List;

/** The one key of a classic query's result, which is text whatever it was made from. */
public final class RowKey {
  private static final Expr SEPARATOR = new Expr.Literal(Text.of("|+|"), SqlType.STRING);

  private RowKey() {}

  /** The rows with their key's columns joined into ROWKEY. A table's keys stay distinct. */
  public static Project joined(Project rows) {
    Shape shape = rows.shape();
    if (shape.keyCount() == 0) {
      return rows;
    }
    List<Expr> parts = new ArrayList<>();
    for (Expr column : rows.expressions().subList(0, shape.keyCount())) {
      parts.addAll(parts.isEmpty() ? List.of() : List.of(SEPARATOR));
      parts.add(Conversions.cast(column, SqlType.STRING));
    }
    List<Expr> expressions = new ArrayList<>();
    expressions.add(
        parts.size() == 1
            ? parts.get(0)
            : new Expr.Operation(Operator.CONCATENATE, parts, SqlType.STRING));
    List<Field> fields = new ArrayList<>(List.of(ROWKEY));
    int width = shape.columns().size();
    expressions.addAll(rows.expressions().subList(shape.keyCount(), width));
    fields.addAll(shape.columns().subList(shape.keyCount(), width));
    return new Project(
        rows.input(), expressions, new Shape(shape.kind(), fields, 1, shape.window()));
  }
}
