package io.ksqlnode.function.aggregate;

import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.Text;
import java.util.LinkedHashMap;
import java.util.Map;

/** HISTOGRAM: how often each string occurs. NULLs are passed over. */
final class Histogram implements Accumulator.Retractable {
  private final Limit limit;
  private final Map<Text, Long> counts = new LinkedHashMap<>();
  private int bytes;

  Histogram(Limit limit) {
    this.limit = limit;
  }

  @Override
  public void add(Row row, int first, Context context) {
    if (row.get(first) instanceof Text value) {
      offer(value, 1, context);
    }
  }

  private void offer(Text value, long times, Context context) {
    Long count = counts.get(value);
    if (count != null) {
      counts.put(value, count + times);
    } else if (limit.allows(counts.size() + 1, bytes + value.length(), context)) {
      append(value.detached(), times);
    }
  }

  private void append(Text value, long count) {
    counts.put(value, count);
    bytes += value.length();
  }

  @Override
  public void remove(Row row, int first, Context context) {
    if (row.get(first) instanceof Text value) {
      if (counts.remove(value, 1L)) {
        bytes -= value.length();
      } else {
        counts.computeIfPresent(value, (key, count) -> count - 1);
      }
    }
  }

  @Override
  public void merge(Accumulator other, Context context) {
    ((Histogram) other).counts.forEach((value, times) -> offer(value, times, context));
  }

  @Override
  public void result(Row out, int column, Context context) {
    out.setObject(column, new LinkedHashMap<>(counts));
  }

  @Override
  public void write(ByteSink out) {
    out.writeUnsigned(counts.size());
    counts.forEach(
        (value, count) -> {
          out.writeSized(value);
          out.writeUnsigned(count);
        });
  }

  @Override
  public void read(ByteSource in) {
    for (int left = in.readSize(); left > 0; left--) {
      append(in.readText(), in.readUnsigned());
    }
  }

  @Override
  public int size() {
    return bytes + (counts.size() + 1) * Elements.OVERHEAD;
  }
}
