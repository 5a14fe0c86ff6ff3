package io.ksqlnode.streams.aggregate;

import io.ksqlnode.streams.flow.Cache;
import io.ksqlnode.streams.flow.Clock;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.TaskContext;
import io.ksqlnode.streams.flow.Version;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import org.jspecify.annotations.Nullable;

/** The greatest event time that has reached an operator from each source partition. */
abstract class SourceClocks {
  private final Clock greatest;

  private SourceClocks(String role, TaskContext context) {
    greatest = context.clock(role);
  }

  /** For a task that reads its sources itself. Its few clocks are committed with its offsets. */
  static SourceClocks withOffsets(String role, TaskContext context) {
    return new WithOffsets(role, context);
  }

  /** For a task behind an exchange, which may hear from more partitions than offsets can carry. */
  static SourceClocks inStore(String role, String store, TaskContext context) {
    return new InStore(role, store, context);
  }

  /** Moves the clock of the event's partition up to its time, and gives that clock's time. */
  final long raise(Event event) {
    greatest.raise(event.time);
    return raise(event.source, event.source == Event.NO_SOURCE ? 0 : event.partition, event.time);
  }

  abstract long raise(int source, int partition, long time);

  final long greatest() {
    return greatest.time();
  }

  private static final class WithOffsets extends SourceClocks {
    private final String role;
    private final TaskContext context;
    private @Nullable Clock last;
    private int lastSource;
    private int lastPartition;

    WithOffsets(String role, TaskContext context) {
      super(role, context);
      this.role = role;
      this.context = context;
    }

    @Override
    long raise(int source, int partition, long time) {
      if (last == null || source != lastSource || partition != lastPartition) {
        last = context.clock(role + "." + source + "." + partition);
        lastSource = source;
        lastPartition = partition;
      }
      last.raise(time);
      return last.time();
    }
  }

  private static final class InStore extends SourceClocks implements Cache.Form<Long> {
    private final Cache<Long> times;

    InStore(String role, String store, TaskContext context) {
      super(role, context);
      times = context.cache(store, Prefix.ENTRY, this);
    }

    @Override
    long raise(int source, int partition, long time) {
      ByteSink key = times.key();
      key.writeSigned(source);
      key.writeUnsigned(partition);
      Cache.Entry<Long> entry = times.entry(key);
      Long last = entry.value();
      if (last != null && last >= time) {
        return last;
      }
      times.put(entry, time);
      return time;
    }

    @Override
    public Long read(ByteSource in) {
      return Version.check(in).readUnsigned();
    }

    @Override
    public void write(Long time, ByteSink out) {
      Version.write(out).writeUnsigned(time);
    }

    @Override
    public int weigh(Long time) {
      return 24;
    }
  }
}
