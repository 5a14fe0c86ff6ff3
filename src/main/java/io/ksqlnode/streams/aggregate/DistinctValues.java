package io.ksqlnode.streams.aggregate;

import io.ksqlnode.function.aggregate.Elements;
import io.ksqlnode.plan.node.Aggregate;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.Store;
import io.ksqlnode.streams.flow.Version;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The values of DISTINCT calls, each in an entry of its own, so that there may be any number. A
 * call's accumulator sees a value when its first row comes and when its last row goes.
 */
final class DistinctValues {
  /** What a group that is not a session gives as its number. */
  static final long NO_SESSION = 0;

  private final List<Aggregate.Call> all;
  private final int[] distinct;
  private final boolean countsRows;
  private final Calls calls;
  private final Store store;

  DistinctValues(Layout layout, Calls calls, Store store) {
    all = layout.node().calls();
    distinct =
        IntStream.range(0, all.size()).filter(i -> all.get(i).function().distinct()).toArray();
    countsRows = layout.isOfTable();
    this.calls = calls;
    this.store = store;
  }

  /** Adds the reporter's row to the group with this key, or takes it out if it is deleted. */
  void add(Group group, byte[] groupKey, long session, Reporter reporter) {
    Event event = reporter.event();
    for (int call : distinct) {
      Blob element = Elements.encode(typeOf(call), calls.argument(call, event.row));
      byte[] key = key(groupKey, session, call, element);
      if (key.length > SplitStore.MAX_KEY_BYTES) {
        if (!event.deleted) {
          reporter.limit("a DISTINCT value is too large to store");
        }
      } else if (event.deleted ? removeRow(key) : addRow(key)) {
        calls.add(group, call, reporter);
      }
    }
  }

  /** Moves one session's values to another of the same key. */
  void merge(Session into, Session from, byte[] groupKey, Reporter reporter) {
    for (int call : distinct) {
      byte[] prefix = prefix(groupKey, from.number, call).toByteArray();
      store.scan(
          prefix,
          (key, rows) -> {
            Blob element = new Blob(key, prefix.length, key.length - prefix.length);
            if (addRow(key(groupKey, into.number, call, element))) {
              Row row = new Row(1);
              row.set(0, Elements.decode(typeOf(call), element));
              into.group.accumulators[call].add(row, 0, reporter);
            }
            return delete(key);
          });
    }
  }

  void free(byte[] groupKey, long session) {
    for (int call : distinct) {
      store.scan(prefix(groupKey, session, call).toByteArray(), (key, rows) -> delete(key));
    }
  }

  private boolean delete(byte[] key) {
    store.put(key, null);
    return true;
  }

  /** Says whether the value is new. A stream's rows never go, so only the first is counted. */
  private boolean addRow(byte[] key) {
    long rows = rowsOf(key);
    if (rows == 0 || countsRows) {
      setRows(key, rows + 1);
    }
    return rows == 0;
  }

  /** Says whether the value is gone. */
  private boolean removeRow(byte[] key) {
    long rows = rowsOf(key);
    if (rows > 1) {
      setRows(key, rows - 1);
    }
    return rows == 1 && delete(key);
  }

  private long rowsOf(byte[] key) {
    byte[] stored = store.get(key);
    return stored == null ? 0 : Version.check(new ByteSource(stored)).readUnsigned();
  }

  private void setRows(byte[] key, long rows) {
    ByteSink out = Version.write(new ByteSink());
    out.writeUnsigned(rows);
    store.put(key, out.toByteArray());
  }

  private SqlType typeOf(int call) {
    return all.get(call).function().arguments().get(0);
  }

  private static byte[] key(byte[] groupKey, long session, int call, Blob element) {
    ByteSink key = prefix(groupKey, session, call);
    key.write(element);
    return key.toByteArray();
  }

  private static ByteSink prefix(byte[] groupKey, long session, int call) {
    ByteSink key = Prefix.under(Prefix.DISTINCT_VALUE, groupKey, session);
    key.writeUnsigned(call);
    return key;
  }
}
