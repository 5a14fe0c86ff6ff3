package io.ksqlnode.streams.row;

import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.streams.flow.Cache;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.Operator;
import io.ksqlnode.streams.flow.Progress;
import io.ksqlnode.streams.flow.Store;
import io.ksqlnode.streams.flow.TaskContext;
import io.ksqlnode.type.BinaryCodec;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Field;

/** Remembers which keys a filtered table has written, and drops the deletes of all others. */
public final class WrittenKeys implements Operator {
  /** The name of its store. */
  public static final String STORE = "written-keys";

  private static final int PREFIX = 1;
  private static final Cache.Form<Boolean> PRESENT =
      new Cache.Form<>() {
        @Override
        public Boolean read(ByteSource in) {
          return true;
        }

        @Override
        public void write(Boolean value, ByteSink out) {}

        @Override
        public int weigh(Boolean value) {
          return 0;
        }
      };

  private final Shape shape;
  private final boolean windowsClose;
  private final BinaryCodec codec;
  private final Store store;
  private final Cache<Boolean> written;
  private final Operator next;
  private long closedBefore;
  private long freedBefore;

  /**
   * With {@code windowsClose}, the input is a windowed aggregate, whose closed windows are freed.
   */
  public WrittenKeys(Shape shape, boolean windowsClose, TaskContext context, Operator next) {
    this.shape = shape;
    this.windowsClose = windowsClose;
    this.next = next;
    codec = new BinaryCodec(Field.types(shape.columns().subList(0, shape.firstValue())));
    store = context.store(STORE);
    written = context.cache(STORE, PREFIX, PRESENT);
  }

  @Override
  public void accept(Event event) {
    ByteSink key = written.key();
    if (shape.window() != null) {
      key.writeFixedLong(event.row.getLong(shape.keyCount() + 1));
    }
    codec.write(event.row, 0, key);
    Cache.Entry<Boolean> entry = written.entry(key);
    boolean present = entry.value() != null;
    if (present == event.deleted) {
      written.put(entry, present ? null : true);
    }
    if (present || !event.deleted) {
      next.accept(event);
    }
  }

  @Override
  public void advance(Progress progress) {
    closedBefore = windowsClose ? progress.clock() : 0;
    next.advance(progress);
  }

  @Override
  public void flush() {
    if (closedBefore > freedBefore) {
      written.write();
      store.scan(
          endingAt(freedBefore),
          endingAt(closedBefore),
          (key, value) -> {
            written.put(written.entry(key), null);
            return true;
          });
      freedBefore = closedBefore;
    }
  }

  private byte[] endingAt(long time) {
    ByteSink key = written.key();
    key.writeFixedLong(time);
    return key.toByteArray();
  }
}
