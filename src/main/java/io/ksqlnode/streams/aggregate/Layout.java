package io.ksqlnode.streams.aggregate;

import io.ksqlnode.plan.node.Aggregate;
import io.ksqlnode.plan.node.Windowing;
import io.ksqlnode.type.BinaryCodec;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The rows that pass between an aggregate's operators. Each starts with the group columns and the
 * row's horizon. An admitted row goes on with the arguments of each call, and a partial one with a
 * stored {@link Group}. This is a stored format: see {@code docs/state-aggregates.md}.
 *
 * <p>The horizon is the verdict of the row's own source partition on what is still open: the start
 * of the row's first open window, or the earliest end that an open session can have.
 */
record Layout(Aggregate node) {
  private static final Field HORIZON = new Field("HORIZON", SqlType.BIGINT);
  private static final Field PARTIAL = new Field("PARTIAL", SqlType.BYTES);

  int keyCount() {
    return node.groupColumns().size();
  }

  List<Integer> keyPositions() {
    return IntStream.range(0, keyCount()).boxed().toList();
  }

  BinaryCodec keyCodec() {
    return new BinaryCodec(Field.types(inputColumns(node.groupColumns())));
  }

  int horizon() {
    return keyCount();
  }

  /** The position of the first argument, or of the partial aggregate. */
  int payload() {
    return keyCount() + 1;
  }

  /** The input columns that are arguments, call by call. */
  List<Integer> arguments() {
    return node.calls().stream().flatMap(call -> call.arguments().stream()).toList();
  }

  List<Field> admitted() {
    return withPayload(inputColumns(arguments()));
  }

  /** The rows that reach the state. */
  List<Field> arriving() {
    return isCombined() ? withPayload(List.of(PARTIAL)) : admitted();
  }

  boolean isOfTable() {
    return node.input().shape().isTable();
  }

  boolean emitsFinal() {
    return node.emit() == Aggregate.Emit.FINAL;
  }

  /** Whether rows are combined first: to send fewer, or to add each to only one hopping slice. */
  boolean isCombined() {
    Windowing window = node.window();
    if (window != null && window.ofKey().isSession()) {
      return false;
    }
    return switch (node.exchange()) {
      case PARTIALS -> true;
      case ROWS -> false;
      case NONE ->
          window != null
              && window.advance() < window.size()
              && node.calls().stream().allMatch(call -> call.function().isCommutative());
    };
  }

  private List<Field> withPayload(List<Field> payload) {
    return Stream.of(inputColumns(node.groupColumns()), List.of(HORIZON), payload)
        .flatMap(List::stream)
        .toList();
  }

  private List<Field> inputColumns(List<Integer> positions) {
    return positions.stream().map(node.input().shape().columns()::get).toList();
  }
}
