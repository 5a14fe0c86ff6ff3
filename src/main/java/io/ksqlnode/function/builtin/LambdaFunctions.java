package io.ksqlnode.function.builtin;

import io.ksqlnode.function.FunctionException;
import io.ksqlnode.function.Lambda;
import io.ksqlnode.function.Sql;
import io.ksqlnode.type.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Functions that apply a lambda to each element of an array or entry of a map. */
public final class LambdaFunctions {
  private LambdaFunctions() {}

  @Sql("TRANSFORM(array ARRAY<T>, change (T) => R) -> ARRAY<R>")
  @Sql.Doc(
      text =
          "Changes each element, or each key and value. For a map it fails if two keys become the same, or a new key or value is NULL. Arithmetic on NULL in a lambda fails the whole call.",
      example = "TRANSFORM(ARRAY[1, 2], x => x * 10)",
      result = "ARRAY[10, 20]")
  public static List<?> transform(List<?> array, Lambda change) {
    List<@Nullable Object> changed = new ArrayList<>(array.size());
    for (Object element : array) {
      changed.add(change.apply(element, null, null));
    }
    return changed;
  }

  @Sql("TRANSFORM(map MAP<K, V>, new_key (K, V) => L, new_value (K, V) => W) -> MAP<L, W>")
  public static Map<?, ?> transform(Map<?, ?> map, Lambda newKey, Lambda newValue) {
    Map<Object, @Nullable Object> changed = new LinkedHashMap<>();
    map.forEach(
        (key, value) ->
            changed.put(
                MapFunctions.key(newKey.apply(key, value, null)),
                newValue.apply(key, value, null)));
    if (changed.containsValue(null)) {
      throw new FunctionException("a map's new value is NULL");
    }
    if (changed.size() < map.size()) {
      throw new FunctionException("two keys became the same");
    }
    return changed;
  }

  @Sql("FILTER(array ARRAY<T>, keep (T) => BOOLEAN) -> ARRAY<T>")
  @Sql.Doc(
      text = "The elements or entries for which the lambda is TRUE.",
      example = "FILTER(ARRAY[1, 2, 3], x => x > 1)",
      result = "ARRAY[2, 3]")
  public static List<?> filter(List<?> array, Lambda keep) {
    List<?> kept = new ArrayList<>(array);
    kept.removeIf(element -> !isTrue(keep.apply(element, null, null)));
    return kept;
  }

  @Sql("FILTER(map MAP<K, V>, keep (K, V) => BOOLEAN) -> MAP<K, V>")
  public static Map<?, ?> filter(Map<?, ?> map, Lambda keep) {
    Map<?, ?> kept = new LinkedHashMap<>(map);
    kept.entrySet().removeIf(entry -> !isTrue(keep.apply(entry.getKey(), entry.getValue(), null)));
    return kept;
  }

  private static boolean isTrue(@Nullable Object value) {
    return value instanceof Boolean truth && truth;
  }

  @Sql("REDUCE(array ARRAY<T>, initial S, step (S, T) => S) -> S")
  @Sql.Doc(
      text =
          "Folds the elements or entries into a state, whose type is that of `initial`. A NULL collection gives `initial`. A map's entries come in the order of their keys' hashes.",
      example = "REDUCE(ARRAY[1, 2, 3], 0, (sum, x) => sum + x)",
      result = "6")
  public static @Nullable Object reduce(@Nullable List<?> array, Object initial, Lambda step) {
    Object state = initial;
    for (Object element : array == null ? List.of() : array) {
      state = step.apply(state, element, null);
    }
    return state;
  }

  @Sql("REDUCE(map MAP<K, V>, initial S, step (S, K, V) => S) -> S")
  public static @Nullable Object reduce(@Nullable Map<?, ?> map, Object initial, Lambda step) {
    Object state = initial;
    if (map != null) {
      for (Map.Entry<?, ?> entry : inHashOrder(map)) {
        state = step.apply(state, entry.getKey(), entry.getValue());
      }
    }
    return state;
  }

  /** ksqlDB reads a map into a HashMap of just its size, and a fold may depend on that order. */
  private static Collection<Map.Entry<?, ?>> inHashOrder(Map<?, ?> map) {
    Map<Object, Map.Entry<?, ?>> hashed = new HashMap<>(map.size());
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      hashed.put(entry.getKey() instanceof Text text ? text.toString() : entry.getKey(), entry);
    }
    return hashed.values();
  }
}
