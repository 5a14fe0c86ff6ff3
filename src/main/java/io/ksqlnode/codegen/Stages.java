package io.ksqlnode.codegen;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.node.Explode;
import io.ksqlnode.plan.node.Filter;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.plan.node.Project;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes one class. Each node of a chain is a method that calls the next for each of its rows. */
final class Stages {
  private final ClassSource source = new ClassSource();

  Supplier<RowProgram> chain(List<PlanNode> chain) {
    String next = null;
    for (int i = chain.size() - 1; i >= 0; i--) {
      next = source.method("void", stage(chain.get(i), next));
    }
    return program(next == null ? copy("in.width()") : next + "(in, out);");
  }

  Supplier<RowProgram> projection(List<Expr> expressions) {
    return program(project(expressions, column -> "", null));
  }

  Supplier<RowCondition> condition(Expr condition) {
    Code test = test(condition);
    String body = test.statements() + "return " + test.isTrue() + ";";
    return source.load(RowCondition.class, "boolean test", body);
  }

  private Supplier<RowProgram> program(String body) {
    return source.load(RowProgram.class, "void run", body);
  }

  /** The last stage has no next, and writes to the output. */
  private String stage(PlanNode node, @Nullable String next) {
    List<Field> columns = node.shape().columns();
    if (node instanceof Filter filter) {
      Code test = test(filter.condition());
      String pass = next == null ? copy(String.valueOf(columns.size())) : next + "(in, out);";
      return test.statements() + "if (" + test.isTrue() + ") {" + pass + "}";
    }
    if (node instanceof Project project) {
      List<Expr> expressions = ConstantFolding.fold(project.expressions());
      return project(expressions, column -> columns.get(column).name(), next);
    }
    return explode(ConstantFolding.fold(((Explode) node).calls()), columns.size(), next);
  }

  private Code test(Expr condition) {
    return new Emitter(source, "").emit(ConstantFolding.fold(List.of(condition)).get(0));
  }

  private String project(List<Expr> expressions, IntFunction<String> names, @Nullable String next) {
    List<String> steps = new ArrayList<>();
    for (int i = 0; i < expressions.size(); i++) {
      steps.add(
          expressions.get(i) instanceof Expr.Column column
              ? "to.setFrom(" + i + ", in, " + column.index() + ");"
              : new Emitter(source, names.apply(i)).emit(expressions.get(i)).storeAt(i));
    }
    return row(expressions.size(), source.sequence(steps, "Row", "to"), next);
  }

  private String explode(List<Expr> calls, int width, @Nullable String next) {
    Code lists = new Emitter(source, "").array(List.class, calls, true);
    String fill = "Zip.fill(to, in, " + (width - calls.size()) + ", " + lists.value() + ", i);";
    return lists.statements()
        + ("for (int i = 0, rows = Zip.rows(" + lists.value() + "); i < rows; i++) {")
        + (row(width, fill, next) + "}");
  }

  /** Declares the row {@code to}, fills it and passes it on. */
  private String row(int width, String fill, @Nullable String next) {
    if (next == null) {
      return "Row to = out.next();" + fill;
    }
    String scratch = source.state(Row.class, () -> new Row(width));
    return "Row to = " + scratch + ";" + fill + next + "(to, out);";
  }

  private static String copy(String width) {
    return "out.next().setFrom(0, in, 0, " + width + ");";
  }
}
