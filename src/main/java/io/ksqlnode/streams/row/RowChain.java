package io.ksqlnode.streams.row;

import io.ksqlnode.codegen.RowOutput;
import io.ksqlnode.codegen.RowProgram;
import io.ksqlnode.codegen.RowPrograms;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.plan.node.Project;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.streams.flow.DeadLetters;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.Operator;
import io.ksqlnode.streams.flow.Progress;
import io.ksqlnode.streams.flow.Reason;
import io.ksqlnode.streams.flow.TaskContext;
import io.ksqlnode.type.Row;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs adjacent filters, projections and explosions as one generated program. A table's row that
 * does not pass becomes a delete. A stream's null value passes projections alone.
 */
public final class RowChain implements Operator, RowOutput {
  private final KeyProgram keys;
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
    Supplier<RowProgram> programs = RowPrograms.compile(chain);
    KeyProgram keys = new KeyProgram(chain);
    return (context, next) -> new RowChain(chain, programs.get(), keys, context, next);
  }

  private RowChain(
      List<PlanNode> chain,
      RowProgram program,
      KeyProgram keys,
      TaskContext context,
      Operator next) {
    Shape shape = chain.get(chain.size() - 1).shape();
    this.program = program;
    this.keys = keys;
    this.next = next;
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
      keyProgram = new OneRow(keys.open(), out.row.width());
    }
    out.row.setFrom(0, keyProgram.of(in.row), 0, out.row.width());
    out.causedBy(in).deleted = true;
    next.accept(out);
  }
}
