package io.ksqlnode.plan.optimizer;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;

/**
 * A node that has lost some columns and fields.
 *
 * @param kept which of its former columns it still has, in their order
 */
record Pruned(PlanNode node, BitSet kept) {
  int position(int formerColumn) {
    return kept.get(0, formerColumn).cardinality();
  }

  List<Integer> positions(List<Integer> formerColumns) {
    return formerColumns.stream().map(this::position).toList();
  }

  /** Turns an expression over the former row into one over this node's. */
  Function<Expr, Expr> translation() {
    List<Field> columns = node.shape().columns();
    return expression -> translate(expression, columns);
  }

  private Expr translate(Expr expression, List<Field> columns) {
    return expression.rewrite(
        part -> {
          if (part instanceof Expr.Column column) {
            int position = position(column.index());
            return new Expr.Column(position, columns.get(position).type());
          }
          if (part instanceof Expr.StructField field) {
            Expr struct = translate(field.struct(), columns);
            String name = fieldsOf(field.struct()).get(field.index()).name();
            return new Expr.StructField(struct, Field.indexOf(fieldsOf(struct), name));
          }
          return null;
        });
  }

  private static List<Field> fieldsOf(Expr struct) {
    return ((SqlType.StructType) struct.type()).fields();
  }
}
