package io.ksqlnode.streams.aggregate;

import io.ksqlnode.plan.node.Windowing;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.Operator;
import io.ksqlnode.streams.flow.Progress;
import io.ksqlnode.streams.flow.TaskContext;
import io.ksqlnode.type.BinaryCodec;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Adds up the rows that go to the same group and the same windows, and sends each sum on at a flush
 * as one partial row. For hopping windows that sum is a slice, so a row is added only once.
 */
final class Combiner implements Operator {
  /** A partial goes on once it is this large, so that it always fits a record of the exchange. */
  private static final int MAX_PARTIAL_BYTES = 48 * 1024;

  private static final int ENTRY_BYTES = 96;

  private final @Nullable Windowing window;
  private final int horizon;
  private final int payload;
  private final BinaryCodec keys;
  private final GroupForm form;
  private final Calls calls;
  private final Reporter reporter;
  private final Map<Blob, Group> partials = new LinkedHashMap<>();
  private final ByteSink key = new ByteSink();
  private final ByteSink encoded = new ByteSink();
  private final Event partial;
  private final Operator next;
  private long heldBytes;

  Combiner(Layout layout, TaskContext context, Operator next) {
    window = layout.node().window();
    horizon = layout.horizon();
    payload = layout.payload();
    keys = layout.keyCodec();
    form = new GroupForm(layout.node());
    calls = new Calls(layout);
    reporter = new Reporter(context.deadLetters(layout.admitted()));
    partial = new Event(layout.arriving().size());
    this.next = next;
  }

  @Override
  public void accept(Event event) {
    keys.write(event.row, 0, key.reset());
    if (window != null) {
      key.writeFixedLong(event.row.getLong(horizon));
      key.writeFixedLong(Times.lastStart(event.time, window));
    }
    Blob lookup = new Blob(key.array(), 0, key.size());
    Group group = partials.get(lookup);
    int before = group == null ? -ENTRY_BYTES - key.size() : group.weight();
    if (group == null) {
      group = form.empty();
      partials.put(Blob.of(key.toByteArray()), group);
    }
    calls.add(group, reporter.about(event));
    int weight = group.weight();
    heldBytes += weight - before;
    if (weight > MAX_PARTIAL_BYTES) {
      partials.remove(lookup);
      send(Blob.of(key.toByteArray()), group);
    }
  }

  private void send(Blob partialKey, Group group) {
    ByteSource in = new ByteSource(partialKey);
    keys.read(in, partial.row, 0);
    if (window != null) {
      partial.row.setLong(horizon, in.readFixedLong());
    }
    form.write(group, encoded.reset());
    partial.row.setObject(payload, Blob.of(encoded.toByteArray()));
    partial.time = group.time;
    partial.headers = group.headers;
    next.accept(partial);
  }

  /** What follows acts on progress only at its own flush, which comes after this one's. */
  @Override
  public void advance(Progress progress) {
    next.advance(progress);
  }

  @Override
  public void flush() {
    partials.forEach(this::send);
    partials.clear();
    heldBytes = 0;
  }

  @Override
  public long heldBytes() {
    return heldBytes;
  }
}
