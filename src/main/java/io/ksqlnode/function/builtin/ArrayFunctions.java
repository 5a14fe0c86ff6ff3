package io.ksqlnode.function.builtin;

import io.ksqlnode.function.BindException;
import io.ksqlnode.function.Call;
import io.ksqlnode.function.FunctionException;
import io.ksqlnode.function.Preparer;
import io.ksqlnode.function.Sql;
import io.ksqlnode.function.operator.ValueText;
import io.ksqlnode.type.Ordering;
import io.ksqlnode.type.Slice;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Functions of arrays. Among an array's elements, NULL equals NULL. */
public final class ArrayFunctions {
  private static final Text COMMA = Text.of(",");

  private ArrayFunctions() {}

  /** Which way to sort. */
  public enum Direction implements Preparer.CheckedPerRow {
    ASCENDING,
    DESCENDING;

    public static Direction parse(String name) {
      return switch (name.toUpperCase(Locale.ROOT)) {
        case "ASC", "ASCENDING" -> ASCENDING;
        case "DESC", "DESCENDING" -> DESCENDING;
        default -> throw new FunctionException("the direction is not ASC or DESC");
      };
    }
  }

  @Sql("ARRAY_LENGTH(array ARRAY<T>) -> INT")
  @Sql.Doc(text = "The number of elements.", example = "ARRAY_LENGTH(ARRAY[5, 6])", result = "2")
  public static int length(List<?> array) {
    return array.size();
  }

  @Sql("ARRAY_CONTAINS(array ARRAY<T>, element T) -> BOOLEAN")
  @Sql.Doc(
      text =
          "Whether an array has an element. FALSE for a NULL array. On a string it is JSON_ARRAY_CONTAINS.",
      example = "ARRAY_CONTAINS(ARRAY[5, 6], 6)",
      result = "TRUE")
  public static boolean contains(@Nullable List<?> array, @Nullable Object element) {
    if (array == null) {
      return false;
    }
    // An unmodifiable list may throw when it is asked for null.
    return element == null ? array.stream().anyMatch(Objects::isNull) : array.contains(element);
  }

  @Sql("ARRAY_CONTAINS(json STRING, element ANY) -> BOOLEAN")
  public static boolean contains(@Nullable Text json, @Nullable Object element) {
    return JsonFunctions.arrayContains(json, element);
  }

  @Sql("ARRAY_CONCAT(first ARRAY<T>, second ARRAY<T>) -> ARRAY<T>")
  @Sql.Doc(
      text = "One array after another. If one is NULL, the other.",
      example = "ARRAY_CONCAT(ARRAY[1, 2], ARRAY[2])",
      result = "ARRAY[1, 2, 2]")
  public static @Nullable List<?> concat(@Nullable List<?> first, @Nullable List<?> second) {
    if (first == null || second == null) {
      return first == null ? second : first;
    }
    return both(first, second);
  }

  private static List<?> both(List<?> first, List<?> second) {
    List<@Nullable Object> both =
        new ArrayList<>(Limits.elements((long) first.size() + second.size()));
    both.addAll(first);
    both.addAll(second);
    return both;
  }

  @Sql("ARRAY_DISTINCT(array ARRAY<T>) -> ARRAY<T>")
  @Sql.Doc(
      text = "Each element once, in the order in which they first appear.",
      example = "ARRAY_DISTINCT(ARRAY[2, 1, 2])",
      result = "ARRAY[2, 1]")
  public static List<?> distinct(List<?> array) {
    return new ArrayList<>(new LinkedHashSet<>(array));
  }

  @Sql("ARRAY_UNION(first ARRAY<T>, second ARRAY<T>) -> ARRAY<T>")
  @Sql.Doc(
      text = "The distinct elements of two arrays.",
      example = "ARRAY_UNION(ARRAY[1, 2], ARRAY[2, 3])",
      result = "ARRAY[1, 2, 3]")
  public static List<?> union(List<?> first, List<?> second) {
    return distinct(both(first, second));
  }

  @Sql("ARRAY_INTERSECT(first ARRAY<T>, second ARRAY<T>) -> ARRAY<T>")
  @Sql.Doc(
      text = "The distinct elements that are in both arrays.",
      example = "ARRAY_INTERSECT(ARRAY[1, 2], ARRAY[2, 3])",
      result = "ARRAY[2]")
  public static List<?> intersect(List<?> first, List<?> second) {
    Set<?> elements = new LinkedHashSet<>(first);
    elements.retainAll(new HashSet<>(second));
    return new ArrayList<>(elements);
  }

  @Sql("ARRAY_EXCEPT(first ARRAY<T>, second ARRAY<T>) -> ARRAY<T>")
  @Sql.Doc(
      text = "The distinct elements of the first array that are not in the second.",
      example = "ARRAY_EXCEPT(ARRAY[1, 2], ARRAY[2, 3])",
      result = "ARRAY[1]")
  public static List<?> except(List<?> first, List<?> second) {
    Set<?> elements = new LinkedHashSet<>(first);
    second.forEach(elements::remove);
    return new ArrayList<>(elements);
  }

  @Sql("ARRAY_REMOVE(array ARRAY<T>, element T) -> ARRAY<T>")
  @Sql.Doc(
      text = "An array without any occurrence of an element, which may be NULL.",
      example = "ARRAY_REMOVE(ARRAY[1, 2, 1], 1)",
      result = "ARRAY[2]")
  public static List<?> remove(List<?> array, @Nullable Object element) {
    List<?> rest = new ArrayList<>(array);
    rest.removeIf(each -> Objects.equals(each, element));
    return rest;
  }

  @Sql(value = "ARRAY_MAX(array ARRAY<T>) -> T", typedBy = "ofOrdered")
  @Sql.Doc(
      text = "The greatest element that is not NULL.",
      example = "ARRAY_MAX(ARRAY[1, NULL, 3])",
      result = "3")
  public static @Nullable Object max(List<?> array, SqlType type) {
    return ChoiceFunctions.best(null, array, Ordering.of(type));
  }

  @Sql(value = "ARRAY_MIN(array ARRAY<T>) -> T", typedBy = "ofOrdered")
  @Sql.Doc(
      text = "The least element that is not NULL.",
      example = "ARRAY_MIN(ARRAY[1, NULL, 3])",
      result = "1")
  public static @Nullable Object min(List<?> array, SqlType type) {
    return ChoiceFunctions.best(null, array, Ordering.of(type).reversed());
  }

  @Sql(value = "ARRAY_SORT(array ARRAY<T>) -> ARRAY<T>", typedBy = "ofOrdered")
  public static List<?> sort(List<?> array, ArrayType type) {
    return sort(array, Direction.ASCENDING, type);
  }

  @Sql(value = "ARRAY_SORT(array ARRAY<T>, direction STRING) -> ARRAY<T>", typedBy = "ofOrdered")
  @Sql.Doc(
      text = "Sorts `ASC`, the default, or `DESC`. NULLs come last.",
      example = "ARRAY_SORT(ARRAY[1, NULL, 3], 'DESC')",
      result = "ARRAY[3, 1, NULL]")
  public static List<?> sort(List<?> array, Direction direction, ArrayType type) {
    Comparator<@Nullable Object> order = Ordering.of(type.element());
    List<?> sorted = new ArrayList<>(array);
    sorted.sort(Comparator.nullsLast(direction == Direction.ASCENDING ? order : order.reversed()));
    return sorted;
  }

  @Sql(value = "ARRAY_JOIN(array ARRAY<T>) -> STRING", typedBy = "ofOrdered")
  public static Slice join(List<?> array, @Sql.TypeOf(0) ArrayType type) {
    return join(array, COMMA, type);
  }

  @Sql(value = "ARRAY_JOIN(array ARRAY<T>, separator STRING) -> STRING", typedBy = "ofOrdered")
  @Sql.Doc(
      text =
          "The elements as text, with a separator between them: by default a comma, and none if it is NULL. A NULL element is written as `null`.",
      example = "ARRAY_JOIN(ARRAY[1, 2], '+')",
      result = "'1+2'")
  public static Slice join(List<?> array, @Nullable Text separator, @Sql.TypeOf(0) ArrayType type) {
    List<Text> parts = new ArrayList<>(array.size());
    for (Object element : array) {
      parts.add(
          element instanceof Text text ? text : Text.of(ValueText.of(type.element(), element)));
    }
    return Slices.join(separator == null ? Text.EMPTY : separator, parts);
  }

  /** Refuses an array of arrays, maps or structs. */
  public static SqlType ofOrdered(Call call) throws BindException {
    SqlType element = ((ArrayType) call.argumentTypes().get(0)).element();
    if (!Ordering.isOrdered(element)) {
      throw new BindException(0, call.name() + " does not take an array of " + element);
    }
    return call.resultType();
  }

  @Sql("SLICE(array ARRAY<T>, from INT, to INT) -> ARRAY<T>")
  @Sql.Doc(
      text =
          "The elements from one position to another, both included and counted from 1. A NULL position means that end. NULL if a position is outside the array.",
      example = "SLICE(ARRAY[5, 6, 7], 2, 3)",
      result = "ARRAY[6, 7]")
  public static @Nullable List<?> slice(
      List<?> array, @Nullable Integer from, @Nullable Integer to) {
    int start = from == null ? 0 : from - 1;
    int end = to == null ? array.size() : to;
    return start < 0 || start > end || end > array.size()
        ? null
        : new ArrayList<>(array.subList(start, end));
  }
}
