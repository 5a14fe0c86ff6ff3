package io.ksqlnode.function.aggregate;

import io.ksqlnode.type.Blob;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Ordering;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.StructType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * TOPK or TOPKDISTINCT: the greatest values, the greatest first and among equals the earliest. With
 * further arguments, each value is a struct of them all that is ranked by its first field.
 */
final class TopK implements Accumulator {
  private record Ranked(@Nullable Object rank, Blob element) {}

  private final SqlType type;
  private final Comparator<@Nullable Object> order;
  private final int count;
  private final boolean distinct;
  private final List<Ranked> top = new ArrayList<>();
  private int bytes;

  /** Keeps {@code count} values of a type that is ordered, or a struct whose first field is. */
  TopK(SqlType type, int count, boolean distinct) {
    this.type = type;
    this.order =
        Ordering.of(type instanceof StructType struct ? struct.fields().get(0).type() : type);
    this.count = count;
    this.distinct = distinct;
  }

  @Override
  public void add(Row row, int first, Context context) {
    int place = row.isNull(first) ? count : placeOf(row.get(first));
    if (place < count) {
      insert(place, ranked(Elements.encode(type, valueOf(row, first))), context);
    }
  }

  private @Nullable Object valueOf(Row row, int first) {
    return type instanceof StructType struct
        ? row.values().subList(first, first + struct.fields().size())
        : row.get(first);
  }

  private Ranked ranked(Blob element) {
    Object value = Elements.decode(type, element);
    return new Ranked(value instanceof List<?> fields ? fields.get(0) : value, element);
  }

  /** Where a value of this rank belongs, which is {@code count} if nowhere. */
  private int placeOf(@Nullable Object rank) {
    int place = top.size();
    while (place > 0 && order.compare(top.get(place - 1).rank(), rank) < 0) {
      place--;
    }
    boolean repeated = distinct && place > 0 && order.compare(top.get(place - 1).rank(), rank) == 0;
    return repeated ? count : place;
  }

  private void insert(int place, Ranked ranked, Context context) {
    int freed = top.size() == count ? top.get(count - 1).element().length() : 0;
    if (Elements.fit(bytes - freed + ranked.element().length(), context)) {
      top.add(place, ranked);
      bytes += ranked.element().length() - freed;
      if (top.size() > count) {
        top.remove(count);
      }
    }
  }

  @Override
  public void merge(Accumulator other, Context context) {
    for (Ranked ranked : ((TopK) other).top) {
      int place = placeOf(ranked.rank());
      if (place < count) {
        insert(place, ranked, context);
      }
    }
  }

  @Override
  public void result(Row out, int column, Context context) {
    out.setObject(column, Elements.decode(type, top.stream().map(Ranked::element).toList()));
  }

  @Override
  public void write(ByteSink out) {
    out.writeUnsigned(top.size());
    top.forEach(ranked -> out.writeSized(ranked.element()));
  }

  @Override
  public void read(ByteSource in) {
    for (int left = in.readSize(); left > 0; left--) {
      Blob element = in.readBlob();
      top.add(ranked(element));
      bytes += element.length();
    }
  }

  @Override
  public int size() {
    return bytes + (top.size() + 1) * Elements.OVERHEAD;
  }
}
