package io.ksqlnode.streams.join;

import io.ksqlnode.plan.node.Join;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.streams.flow.DeadLetters;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.KeyColumns;
import io.ksqlnode.streams.flow.Reason;
import io.ksqlnode.streams.flow.TaskContext;
import io.ksqlnode.type.BinaryCodec;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of one side, as one task sees them. */
final class Input {
  /** Leaves room in a record for what a join stores beside a key and a row. */
  private static final int MAX_BYTES = TaskContext.MAX_STATE_BYTES - 100;

  private static final int MAX_KEY_BYTES = 100_000;

  private final boolean outer;
  private final KeyColumns key;
  private final BinaryCodec codec;
  private final DeadLetters deadLetters;
  private final ByteSink encoded = new ByteSink();

  Input(Join.Side side, boolean outer, TaskContext context) {
    Shape shape = side.node().shape();
    List<Integer> keyColumns = new ArrayList<>(side.keyColumns());
    if (shape.window() != null) {
      keyColumns.add(shape.keyCount());
      if (shape.window().isSession()) {
        keyColumns.add(shape.keyCount() + 1);
      }
    }
    this.outer = outer;
    key = new KeyColumns(shape.columns(), keyColumns);
    codec = new BinaryCodec(Field.types(shape.columns()));
    deadLetters = context.deadLetters(shape.columns());
  }

  /** Whether its unmatched rows are results. */
  boolean isOuter() {
    return outer;
  }

  /** What rows must share to match: the join's key, and any window's start or session's bounds. */
  KeyColumns key() {
    return key;
  }

  /** The event's row to store under this key; null, with a dead letter, if it is too large. */
  @Nullable StoredRow toStore(Event event, ByteSink storeKey) {
    codec.write(event.row, 0, encoded.reset());
    if (storeKey.size() > MAX_KEY_BYTES || storeKey.size() + encoded.size() > MAX_BYTES) {
      report(Reason.UNWRITABLE, event, "the row is too large for a join to store");
      return null;
    }
    return new StoredRow(event.time, event.replayed, Blob.of(encoded.toByteArray()));
  }

  void read(StoredRow stored, Row to, int first) {
    codec.read(new ByteSource(stored.columns()), to, first);
  }

  void report(Reason reason, Event event, String error) {
    deadLetters.report(reason, event, error);
  }
}
