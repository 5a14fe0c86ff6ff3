package io.ksqlnode.function.builtin;

import io.ksqlnode.function.Sql;
import io.ksqlnode.type.Ordering;
import io.ksqlnode.type.SqlType;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Functions that give one of their arguments. */
public final class ChoiceFunctions {
  private ChoiceFunctions() {}

  @Sql("COALESCE(first T, others T...) -> T")
  @Sql.Doc(
      text = "The first argument that is not NULL.",
      example = "COALESCE(NULL, 2, 3)",
      result = "2")
  public static @Nullable Object coalesce(@Nullable Object first, @Nullable Object... others) {
    Object found = first;
    for (int i = 0; found == null && i < others.length; i++) {
      found = others[i];
    }
    return found;
  }

  @Sql("IFNULL(value T, otherwise T) -> T")
  @Sql.Doc(
      text = "A value, or another if it is NULL.",
      example = "IFNULL(NULL, 'none')",
      result = "'none'")
  public static @Nullable Object ifNull(@Nullable Object value, @Nullable Object otherwise) {
    return value != null ? value : otherwise;
  }

  @Sql("NULLIF(value T, unwanted T) -> T")
  @Sql.Doc(
      text = "A value, or NULL if it equals another.",
      example = "NULLIF('n/a', 'n/a')",
      result = "NULL")
  public static @Nullable Object nullIf(Object value, @Nullable Object unwanted) {
    return value.equals(unwanted) ? null : value;
  }

  @Sql("AS_VALUE(key T) -> T")
  @Sql.Doc(
      text = "Its argument. It copies a key column into the record's value.",
      example = "AS_VALUE(7)",
      result = "7")
  public static Object asValue(Object key) {
    return key;
  }

  @Sql({
    "GREATEST(first INT, others INT...) -> INT",
    "GREATEST(first BIGINT, others BIGINT...) -> BIGINT",
    "GREATEST(first DOUBLE, others DOUBLE...) -> DOUBLE",
    "GREATEST(first DECIMAL, others DECIMAL...) -> DECIMAL",
    "GREATEST(first STRING, others STRING...) -> STRING",
    "GREATEST(first BYTES, others BYTES...) -> BYTES",
    "GREATEST(first DATE, others DATE...) -> DATE",
    "GREATEST(first TIME, others TIME...) -> TIME",
    "GREATEST(first TIMESTAMP, others TIMESTAMP...) -> TIMESTAMP"
  })
  @Sql.Doc(
      text = "The greatest argument that is not NULL. Integers of different types need a CAST.",
      example = "GREATEST(1, NULL, 3)",
      result = "3")
  public static @Nullable Object greatest(
      SqlType type, @Nullable Object first, @Nullable Object... others) {
    return best(first, Arrays.asList(others), Ordering.of(type));
  }

  @Sql({
    "LEAST(first INT, others INT...) -> INT",
    "LEAST(first BIGINT, others BIGINT...) -> BIGINT",
    "LEAST(first DOUBLE, others DOUBLE...) -> DOUBLE",
    "LEAST(first DECIMAL, others DECIMAL...) -> DECIMAL",
    "LEAST(first STRING, others STRING...) -> STRING",
    "LEAST(first BYTES, others BYTES...) -> BYTES",
    "LEAST(first DATE, others DATE...) -> DATE",
    "LEAST(first TIME, others TIME...) -> TIME",
    "LEAST(first TIMESTAMP, others TIMESTAMP...) -> TIMESTAMP"
  })
  @Sql.Doc(
      text = "The least argument that is not NULL. Integers of different types need a CAST.",
      example = "LEAST(2, NULL, 3)",
      result = "2")
  public static @Nullable Object least(
      SqlType type, @Nullable Object first, @Nullable Object... others) {
    return best(first, Arrays.asList(others), Ordering.of(type).reversed());
  }

  /** The value that comes last in an order, NULLs aside. */
  static @Nullable Object best(
      @Nullable Object first, List<?> others, Comparator<@Nullable Object> order) {
    Object best = first;
    for (Object value : others) {
      if (value != null && (best == null || order.compare(value, best) > 0)) {
        best = value;
      }
    }
    return best;
  }
}
