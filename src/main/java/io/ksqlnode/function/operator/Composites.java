package io.ksqlnode.function.operator;

import io.ksqlnode.type.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes strings and maps from their parts, and takes arrays apart. */
public final class Composites {
  private Composites() {}

  public static Text concatenate(Text[] parts) {
    int length = 0;
    for (Text part : parts) {
      length = Arithmetic.add(length, part.length());
    }
    byte[] bytes = new byte[length];
    int at = 0;
    for (Text part : parts) {
      System.arraycopy(part.array(), part.offset(), bytes, at, part.length());
      at += part.length();
    }
    return new Text(bytes, 0, length);
  }

  /** Takes keys and values in turn. A repeated key keeps its last value. */
  public static Map<@Nullable Object, @Nullable Object> map(@Nullable Object[] keysAndValues) {
    Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      map.put(keysAndValues[i], keysAndValues[i + 1]);
    }
    return map;
  }

  /** The first element is 1 and the last -1. Null outside the array. */
  public static @Nullable Object element(List<?> array, long position) {
    long index = position > 0 ? position - 1 : array.size() + position;
    return index >= 0 && index < array.size() ? array.get((int) index) : null;
  }
}
