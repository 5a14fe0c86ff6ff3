package io.ksqlnode.function.aggregate;

import io.ksqlnode.type.BinaryCodec;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Values as accumulators keep them: as bytes of their own, which hold no record in memory, have a
 * known size, and are equal whenever the values are.
 */
public final class Elements {
  /** About what the heap needs for an element in a collection, besides its bytes. */
  static final int OVERHEAD = 88;

  private Elements() {}

  public static Blob encode(SqlType type, @Nullable Object value) {
    ByteSink out = new ByteSink();
    BinaryCodec.writeValue(type, canonical(type, value), out);
    return Blob.of(out.toByteArray());
  }

  public static @Nullable Object decode(SqlType type, Blob element) {
    return BinaryCodec.readValue(type, new ByteSource(element));
  }

  static List<@Nullable Object> decode(SqlType type, Collection<Blob> elements) {
    List<@Nullable Object> values = new ArrayList<>(elements.size());
    elements.forEach(element -> values.add(decode(type, element)));
    return values;
  }

  /** Whether an accumulator may hold this many bytes. If not, the value is reported as left out. */
  static boolean fit(int bytes, Accumulator.Context context) {
    if (bytes > context.maxBytes()) {
      context.limit("an aggregate would take more than " + context.maxBytes() + " bytes");
    }
    return bytes <= context.maxBytes();
  }

  /** The same value, with the entries of each map in the order of their encoded keys. */
  private static @Nullable Object canonical(SqlType type, @Nullable Object value) {
    if (type instanceof MapType mapType && value instanceof Map<?, ?> map) {
      List<Map.Entry<?, ?>> entries = new ArrayList<>(map.entrySet());
      entries.sort(Comparator.comparing(entry -> encode(mapType.key(), entry.getKey())));
      Map<@Nullable Object, @Nullable Object> sorted = new LinkedHashMap<>();
      entries.forEach(e -> sorted.put(e.getKey(), canonical(mapType.value(), e.getValue())));
      return sorted;
    }
    if (value instanceof List<?> parts) {
      List<@Nullable Object> copy = new ArrayList<>(parts.size());
      for (int i = 0; i < parts.size(); i++) {
        SqlType partType =
            type instanceof ArrayType array
                ? array.element()
                : ((StructType) type).fields().get(i).type();
        copy.add(canonical(partType, parts.get(i)));
      }
      return copy;
    }
    return value;
  }
}
