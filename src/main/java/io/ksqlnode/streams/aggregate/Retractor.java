package io.ksqlnode.streams.aggregate;

import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.streams.flow.BlobForm;
import io.ksqlnode.streams.flow.Cache;
import io.ksqlnode.streams.flow.DeadLetters;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.Operator;
import io.ksqlnode.streams.flow.Progress;
import io.ksqlnode.streams.flow.Reason;
import io.ksqlnode.streams.flow.TaskContext;
import io.ksqlnode.type.BinaryCodec;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Field;

/**
 * Turns a table's changes into rows to take out of their groups, marked as deleted, and rows to put
 * in. For that it stores the last row of each key.
 */
final class Retractor implements Operator {
  private final int firstValue;
  private final BinaryCodec keys;
  private final BinaryCodec values;
  private final Cache<Blob> rows;
  private final DeadLetters deadLetters;
  private final Event retraction;
  private final ByteSink encoded = new ByteSink();
  private final Operator next;

  Retractor(Shape table, String store, TaskContext context, Operator next) {
    firstValue = table.firstValue();
    keys = new BinaryCodec(Field.types(table.columns().subList(0, firstValue)));
    values = new BinaryCodec(Field.types(table.values()));
    rows = context.cache(new SplitStore(context.store(store)), Prefix.ENTRY, new BlobForm());
    deadLetters = context.deadLetters(table.columns());
    retraction = new Event(table.columns().size());
    this.next = next;
  }

  @Override
  public void accept(Event event) {
    ByteSink key = rows.key();
    keys.write(event.row, 0, key);
    if (key.size() > SplitStore.MAX_KEY_BYTES) {
      deadLetters.report(Reason.UNWRITABLE, event, "the key is too large to store");
      return;
    }
    Cache.Entry<Blob> entry = rows.entry(key);
    Blob last = entry.value();
    if (last != null) {
      retraction.causedBy(event).deleted = true;
      retraction.row.setFrom(0, event.row, 0, firstValue);
      values.read(new ByteSource(last), retraction.row, firstValue);
      next.accept(retraction);
    }
    if (event.deleted) {
      rows.put(entry, null);
    } else {
      values.write(event.row, firstValue, encoded.reset());
      rows.put(entry, Blob.of(encoded.toByteArray()));
      next.accept(event);
    }
  }

  @Override
  public void advance(Progress progress) {
    next.advance(progress);
  }
}
