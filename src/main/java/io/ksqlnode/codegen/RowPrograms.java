package io.ksqlnode.codegen;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.type.Row;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Compiles expressions. Each supplier has one class, and gives each thread its own instance. */
public final class RowPrograms {
  private RowPrograms() {}

  /** A chain of Filter, Project and Explode nodes, each the input of the next. */
  public static Supplier<RowProgram> compile(List<PlanNode> chain) {
    return once(() -> new Stages().chain(chain));
  }

  /** Gives one row, with a column for each expression. */
  public static Supplier<RowProgram> project(List<Expr> expressions) {
    return once(() -> new Stages().projection(ConstantFolding.fold(expressions)));
  }

  public static Supplier<RowCondition> condition(Expr condition) {
    return once(() -> new Stages().condition(condition));
  }

  /** The values of expressions that read no column. One that fails is NULL. */
  public static Row evaluate(List<Expr> constants, Consumer<String> onFailure) {
    return ConstantFolding.evaluate(constants, onFailure);
  }

  /** Compiles at the first use, since a deploy looks at many queries that it does not run. */
  private static <T> Supplier<T> once(Supplier<Supplier<T>> compiler) {
    return new Supplier<>() {
      private @Nullable Supplier<T> compiled;

      @Override
      public synchronized T get() {
        if (compiled == null) {
          compiled = compiler.get();
        }
        return compiled.get();
      }
    };
  }
}
