package io.ksqlnode.streams.row;

import io.ksqlnode.codegen.RowOutput;
import io.ksqlnode.codegen.RowProgram;
import io.ksqlnode.codegen.RowPrograms;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.plan.node.Project;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.streams.flow.DeadLetters;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.Operator;
import io.ksqlnode.streams.flow.Progress;
import io.ksqlnode.streams.flow.Reason;
import io.ksqlnode.streams.flow.TaskContext;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs adjacent filters, projections and explosions as one generated program. A table's row that
 * does not pass becomes a delete. A stream's null value passes projections alone.
 */
public final class RowChain implements Operator, RowOutput {
  private final Programs programs;
  private final RowProgram program;
  private final boolean table;
  private final boolean passesDeletes;
  private final DeadLetters deadLetters;
  private final Operator next;
  private final Event out;
  private @Nullable OneRow keyProgram;
  private Event in;
  private boolean pending;

  /** Compiles the nodes, the first to run first. */
  public static Operator.Factory factory(List<PlanNode> chain) {
    Programs programs = new Programs(chain);
    return (context, next) -> new RowChain(chain, programs, context, next);
  }

  private RowChain(List<PlanNode> chain, Programs programs, TaskContext context, Operator next) {
    Shape shape = chain.get(chain.size() - 1).shape();
    this.programs = programs;
    this.next = next;
    program = programs.whole.get();
    table = shape.isTable();
    passesDeletes = table || chain.stream().allMatch(Project.class::isInstance);
    deadLetters = context.deadLetters(chain.get(0).inputs().get(0).shape().columns());
    out = new Event(shape.columns().size());
    in = out;
  }

  @Override
  public void accept(Event event) {
    in = event;
    if (!event.deleted) {
      program.run(event.row, this);
    }
    if (pending) {
      emit();
    } else if (event.deleted ? passesDeletes : table) {
      delete();
    }
  }

  @Override
  public Row next() {
    if (pending) {
      emit();
    }
    pending = true;
    return out.row;
  }

  @Override
  public void fail(String message) {
    deadLetters.report(Reason.EXPRESSION, in, message);
  }

  @Override
  public void advance(Progress progress) {
    next.advance(progress);
  }

  private void emit() {
    pending = false;
    next.accept(out.causedBy(in));
  }

  private void delete() {
    if (keyProgram == null) {
      keyProgram = new OneRow(programs.keys().get(), out.row.width());
    }
    out.row.setFrom(0, keyProgram.of(in.row), 0, out.row.width());
    out.causedBy(in).deleted = true;
    next.accept(out);
  }

  /** The generated classes, which all tasks share. */
  private static final class Programs {
    private final List<PlanNode> chain;
    private final Supplier<RowProgram> whole;
    private @Nullable Supplier<RowProgram> keys;

    Programs(List<PlanNode> chain) {
      this.chain = chain;
      whole = RowPrograms.compile(chain);
    }

    /** Computes the key alone. Most queries never see a delete, so this waits for the first. */
    synchronized Supplier<RowProgram> keys() {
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
      return keys;
    }

    /** A record without a value has only its key, so a new key that needs more is NULL. */
    private Expr ofKeyAlone(Expr column) {
      Expr key = overInput(column);
      boolean needsMore =
          key.columns().length() > chain.get(0).inputs().get(0).shape().firstValue();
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
}
