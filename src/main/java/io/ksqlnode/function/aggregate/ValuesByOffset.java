package io.ksqlnode.function.aggregate;

import io.ksqlnode.type.Blob;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;

/** EARLIEST_BY_OFFSET or LATEST_BY_OFFSET of several values, the earliest first. */
final class ValuesByOffset implements Accumulator {
  private record Arrival(long sequence, Blob element) {}

  private final SqlType type;
  private final boolean latest;
  private final int count;
  private final boolean ignoreNulls;
  private final Deque<Arrival> arrivals = new ArrayDeque<>(2);
  private int bytes;

  ValuesByOffset(SqlType type, boolean latest, int count, boolean ignoreNulls) {
    this.type = type;
    this.latest = latest;
    this.count = count;
    this.ignoreNulls = ignoreNulls;
  }

  @Override
  public void add(Row row, int first, Context context) {
    if ((latest || arrivals.size() < count) && !(ignoreNulls && row.isNull(first))) {
      offer(new Arrival(context.sequence(), Elements.encode(type, row.get(first))), context);
    }
  }

  private void offer(Arrival arrival, Context context) {
    boolean full = arrivals.size() == count;
    int freed = full ? arrivals.getFirst().element().length() : 0;
    if (Elements.fit(bytes - freed + arrival.element().length(), context)) {
      if (full) {
        arrivals.removeFirst();
        bytes -= freed;
      }
      append(arrival);
    }
  }

  private void append(Arrival arrival) {
    arrivals.addLast(arrival);
    bytes += arrival.element().length();
  }

  @Override
  public void merge(Accumulator other, Context context) {
    List<Arrival> all = new ArrayList<>(arrivals);
    all.addAll(((ValuesByOffset) other).arrivals);
    all.sort(Comparator.comparingLong(Arrival::sequence));
    arrivals.clear();
    bytes = 0;
    int kept = Math.min(count, all.size());
    int from = latest ? all.size() - kept : 0;
    all.subList(from, from + kept).forEach(arrival -> offer(arrival, context));
  }

  @Override
  public void result(Row out, int column, Context context) {
    out.setObject(column, Elements.decode(type, arrivals.stream().map(Arrival::element).toList()));
  }

  @Override
  public void write(ByteSink out) {
    out.writeUnsigned(arrivals.size());
    for (Arrival arrival : arrivals) {
      out.writeUnsigned(arrival.sequence());
      out.writeSized(arrival.element());
    }
  }

  @Override
  public void read(ByteSource in) {
    for (int left = in.readSize(); left > 0; left--) {
      append(new Arrival(in.readUnsigned(), in.readBlob()));
    }
  }

  @Override
  public int size() {
    return bytes + (arrivals.size() + 1) * Elements.OVERHEAD;
  }
}
