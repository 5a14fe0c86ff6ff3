package io.ksqlnode.function.jar;

import io.ksqlnode.function.aggregate.Accumulator;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Row;
import java.util.function.UnaryOperator;

/**
 * The state of a user's aggregate function for one group. It is never commutative: ksqlDB merges
 * only sessions, so many jars do not implement {@code merge}.
 */
sealed class UdafAccumulator implements Accumulator {
  private static final int OVERHEAD = 48;

  final UdafCall call;
  private byte[] state = new byte[0];

  UdafAccumulator(UdafCall call) {
    this.call = call;
  }

  /** That of a {@code TableUdaf}. */
  static final class Undoing extends UdafAccumulator implements Accumulator.Retractable {
    Undoing(UdafCall call) {
      super(call);
    }

    @Override
    public void remove(Row row, int first, Context context) {
      change(before -> call.undo(before, row, first), context);
    }
  }

  @Override
  public void add(Row row, int first, Context context) {
    change(before -> call.add(before, row, first), context);
  }

  @Override
  public void merge(Accumulator other, Context context) {
    change(before -> call.merge(before, ((UdafAccumulator) other).state), context);
  }

  final void change(UnaryOperator<byte[]> step, Context context) {
    byte[] changed;
    try {
      changed = step.apply(state);
    } catch (Throwable thrown) {
      context.failed(String.valueOf(UserCode.failure(call.name(), thrown).getMessage()));
      return;
    }
    if (changed.length + OVERHEAD > context.maxBytes()) {
      context.limit("the state of " + call.name() + " would be too large for a record");
    } else {
      state = changed;
    }
  }

  @Override
  public void result(Row out, int column, Context context) {
    try {
      out.set(column, call.result(state));
    } catch (Throwable thrown) {
      out.setNull(column);
      context.failed(String.valueOf(UserCode.failure(call.name(), thrown).getMessage()));
    }
  }

  @Override
  public void write(ByteSink out) {
    out.writeSized(Blob.of(state));
  }

  @Override
  public void read(ByteSource in) {
    state = in.readBlob().bytes();
  }

  @Override
  public int size() {
    return state.length + OVERHEAD;
  }
}
