package io.ksqlnode.streams.row;

import io.ksqlnode.codegen.RowOutput;
import io.ksqlnode.codegen.RowProgram;
import io.ksqlnode.type.Row;
import org.jspecify.annotations.Nullable;

/** Receives the result of a program that makes exactly one row, and its first failure. */
final class OneRow implements RowOutput {
  private final RowProgram program;
  private final Row result;
  private @Nullable String failure;

  OneRow(RowProgram program, int width) {
    this.program = program;
    result = new Row(width);
  }

  Row of(Row in) {
    failure = null;
    program.run(in, this);
    return result;
  }

  /** The time that the program gives, or -1 with a {@link #problem}. */
  long timeOf(Row in) {
    of(in);
    if (failure == null && (result.isNull(0) || result.getLong(0) < 0)) {
      failure = result.isNull(0) ? "it is NULL" : "it is negative";
    }
    return failure == null ? result.getLong(0) : -1;
  }

  String problem() {
    return "the TIMESTAMP column gives no time: " + failure;
  }

  @Override
  public Row next() {
    return result;
  }

  @Override
  public void fail(String message) {
    failure = message;
  }
}
