package io.ksqlnode.function.aggregate;

import io.ksqlnode.type.Blob;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The values of a group in the order of their arrival, NULLs included. */
abstract sealed class Collect implements Accumulator {
  private final SqlType type;
  private final Limit limit;
  private int bytes;

  private Collect(SqlType type, Limit limit) {
    this.type = type;
    this.limit = limit;
  }

  abstract Collection<Blob> elements();

  /** Whether the element would make the collection grow. */
  abstract boolean wants(Blob element);

  @Override
  public void add(Row row, int first, Context context) {
    offer(Elements.encode(type, row.get(first)), context);
  }

  private void offer(Blob element, Context context) {
    if (wants(element) && limit.allows(elements().size() + 1, bytes + element.length(), context)) {
      append(element);
    }
  }

  private void append(Blob element) {
    elements().add(element);
    bytes += element.length();
  }

  @Override
  public void merge(Accumulator other, Context context) {
    ((Collect) other).elements().forEach(element -> offer(element, context));
  }

  @Override
  public void result(Row out, int column, Context context) {
    out.setObject(column, Elements.decode(type, elements()));
  }

  @Override
  public void write(ByteSink out) {
    out.writeUnsigned(elements().size());
    elements().forEach(out::writeSized);
  }

  @Override
  public void read(ByteSource in) {
    for (int left = in.readSize(); left > 0; left--) {
      append(in.readBlob());
    }
  }

  @Override
  public int size() {
    return bytes + (elements().size() + 1) * Elements.OVERHEAD;
  }

  /** COLLECT_LIST. */
  static final class All extends Collect implements Accumulator.Retractable {
    private final List<Blob> elements = new ArrayList<>();

    All(SqlType type, Limit limit) {
      super(type, limit);
    }

    @Override
    Collection<Blob> elements() {
      return elements;
    }

    @Override
    boolean wants(Blob element) {
      return true;
    }

    @Override
    public void remove(Row row, int first, Context context) {
      int index = elements.lastIndexOf(Elements.encode(super.type, row.get(first)));
      if (index >= 0) {
        super.bytes -= elements.remove(index).length();
      }
    }
  }

  /** COLLECT_SET. */
  static final class Distinct extends Collect {
    private final Set<Blob> elements = new LinkedHashSet<>();

    Distinct(SqlType type, Limit limit) {
      super(type, limit);
    }

    @Override
    Collection<Blob> elements() {
      return elements;
    }

    @Override
    boolean wants(Blob element) {
      return !elements.contains(element);
    }
  }
}
