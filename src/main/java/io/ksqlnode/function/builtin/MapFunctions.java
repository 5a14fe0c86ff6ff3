package io.ksqlnode.function.builtin;

import io.ksqlnode.function.Call;
import io.ksqlnode.function.FunctionException;
import io.ksqlnode.function.Sql;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Ordering;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Functions of maps. */
public final class MapFunctions {
  private MapFunctions() {}

  @Sql("MAP_KEYS(map MAP<K, V>) -> ARRAY<K>")
  @Sql.Doc(text = "A map's keys.", example = "MAP_KEYS(MAP('a' := 1))", result = "ARRAY['a']")
  public static List<?> keys(Map<?, ?> map) {
    return new ArrayList<>(map.keySet());
  }

  @Sql("MAP_VALUES(map MAP<K, V>) -> ARRAY<V>")
  @Sql.Doc(text = "A map's values.", example = "MAP_VALUES(MAP('a' := 1))", result = "ARRAY[1]")
  public static List<?> values(Map<?, ?> map) {
    return new ArrayList<>(map.values());
  }

  @Sql("MAP_UNION(first MAP<K, V>, second MAP<K, V>) -> MAP<K, V>")
  @Sql.Doc(
      text =
          "The entries of two maps; the second wins where both have a key. If one is NULL, the other.",
      example = "MAP_UNION(MAP('a' := 1, 'b' := 1), MAP('b' := 2))",
      result = "MAP('a' := 1, 'b' := 2)")
  public static @Nullable Map<?, ?> union(@Nullable Map<?, ?> first, @Nullable Map<?, ?> second) {
    if (first == null || second == null) {
      return first == null ? second : first;
    }
    Map<Object, @Nullable Object> union = new LinkedHashMap<>(first);
    union.putAll(second);
    return union;
  }

  @Sql("AS_MAP(keys ARRAY<K>, values ARRAY<V>) -> MAP<K, V>")
  @Sql.Doc(
      text =
          "Pairs keys with values, as far as the shorter array goes. A repeated key keeps its last value.",
      example = "AS_MAP(ARRAY['a', 'b'], ARRAY[1, 2])",
      result = "MAP('a' := 1, 'b' := 2)")
  public static Map<?, ?> asMap(List<?> keys, List<?> values) {
    Map<Object, @Nullable Object> map = new LinkedHashMap<>();
    for (int i = 0; i < Math.min(keys.size(), values.size()); i++) {
      map.put(key(keys.get(i)), values.get(i));
    }
    return map;
  }

  static Object key(@Nullable Object key) {
    if (key == null) {
      throw new FunctionException("a map's key is NULL");
    }
    return key;
  }

  @Sql(value = "ENTRIES(map MAP<STRING, V>, sorted BOOLEAN) -> ARRAY<ANY>", typedBy = "ofEntries")
  @Sql.Doc(
      text = "A map's entries, each a `STRUCT<K, V>`, sorted by key if asked.",
      example = "ENTRIES(MAP('b' := 2, 'a' := 1), TRUE)",
      result = "ARRAY[STRUCT(K := 'a', V := 1), STRUCT(K := 'b', V := 2)]")
  public static List<?> entries(Map<?, ?> map, boolean sorted) {
    List<List<?>> entries = new ArrayList<>(map.size());
    map.forEach((key, value) -> entries.add(Arrays.asList(key, value)));
    if (sorted) {
      entries.sort(Comparator.comparing(entry -> entry.get(0), Ordering.of(SqlType.STRING)));
    }
    return entries;
  }

  public static SqlType ofEntries(Call call) {
    MapType map = (MapType) call.argumentTypes().get(0);
    return new ArrayType(
        new StructType(List.of(new Field("K", map.key()), new Field("V", map.value()))));
  }
}
