package io.ksqlnode.streams.row;

import io.ksqlnode.codegen.RowProgram;
import io.ksqlnode.codegen.RowPrograms;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.plan.node.Project;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.type.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Computes only the key of a chain's result, which is all that a delete has. Tasks share it. */
final class KeyProgram {
  private final List<PlanNode> chain;
  private @Nullable Supplier<RowProgram> keys;

  KeyProgram(List<PlanNode> chain) {
    this.chain = chain;
  }

  /** Most queries never see a delete, so the class is generated at the first. */
  synchronized RowProgram open() {
    if (keys == null) {
      Shape shape = chain.get(chain.size() - 1).shape();
      List<Expr> columns = new ArrayList<>();
      for (Field field : shape.columns()) {
        columns.add(
            columns.size() < shape.firstValue()
                ? ofKeyAlone(new Expr.Column(columns.size(), field.type()))
                : new Expr.Literal(null, field.type()));
      }
      keys = RowPrograms.project(columns);
    }
    return keys.get();
  }

  /** A record without a value has only its key, so a new key that needs more is NULL. */
  private Expr ofKeyAlone(Expr column) {
    Expr key = overInput(column);
    boolean needsMore = key.columns().length() > chain.get(0).inputs().get(0).shape().firstValue();
    return needsMore ? new Expr.Literal(null, column.type()) : key;
  }

  private Expr overInput(Expr column) {
    Expr result = column;
    for (int i = chain.size() - 1; i >= 0; i--) {
      if (chain.get(i) instanceof Project project) {
        result = substitute(result, project.expressions());
      }
    }
    return result;
  }

  private static Expr substitute(Expr expr, List<Expr> columns) {
    return expr instanceof Expr.Column column
        ? columns.get(column.index())
        : expr.withChildren(expr.children().stream().map(c -> substitute(c, columns)).toList());
  }
}
