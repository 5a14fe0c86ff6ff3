package io.ksqlnode.streams.join;

import io.ksqlnode.plan.node.Join;
import io.ksqlnode.streams.flow.Cache;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.TaskContext;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.Row;
import org.jspecify.annotations.Nullable;

/** The current rows of a side that is a table, by the join's key. */
final class TableRows {
  private static final int FIRST_PREFIX = 1;

  private final Input input;
  private final Cache<StoredRow> rows;

  TableRows(Join join, int side, Input input, TaskContext context) {
    this.input = input;
    rows = context.cache(join.role(), FIRST_PREFIX + side, StoredRow.FORM);
  }

  /** The row whose key is that of another side's row. */
  @Nullable StoredRow find(Input other, Row row) {
    return rows.entry(other.key().write(row, rows.key())).value();
  }

  /** Returns false if nothing changed: it deleted a key that was not there, or was too large. */
  boolean apply(Event event) {
    ByteSink key = input.key().write(event.row, rows.key());
    Cache.Entry<StoredRow> entry = rows.entry(key);
    StoredRow row = event.deleted ? null : input.toStore(event, key);
    boolean changes = event.deleted ? entry.value() != null : row != null;
    if (changes) {
      rows.put(entry, row);
    }
    return changes;
  }
}
