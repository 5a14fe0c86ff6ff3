package io.ksqlnode.type;

import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.StructType;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The order of each type's values. */
public final class Ordering {
  private Ordering() {}

  /** Whether {@code <} takes values of this type: all but ARRAY, MAP and STRUCT. */
  public static boolean isOrdered(SqlType type) {
    return switch (type.kind()) {
      case ARRAY, MAP, STRUCT -> false;
      default -> true;
    };
  }

  /**
   * Orders boxed values, NULL first. Arrays and structs are ordered element by element.
   *
   * @throws IllegalArgumentException if the type holds a MAP
   */
  public static Comparator<@Nullable Object> of(SqlType type) {
    Comparator<Object> present = ofPresent(type);
    return (a, b) ->
        a == null || b == null ? Boolean.compare(a != null, b != null) : present.compare(a, b);
  }

  /** The two zeros are equal, and NaN equals itself and is above every other value. */
  public static int compare(double a, double b) {
    return a == b ? 0 : Double.compare(a, b);
  }

  private static Comparator<Object> ofPresent(SqlType type) {
    return switch (type.kind()) {
      case NULL, BOOLEAN -> (a, b) -> Boolean.compare((Boolean) a, (Boolean) b);
      case INTEGER, DATE, TIME -> (a, b) -> Integer.compare((Integer) a, (Integer) b);
      case BIGINT, TIMESTAMP -> (a, b) -> Long.compare((Long) a, (Long) b);
      case DOUBLE -> (a, b) -> compare((Double) a, (Double) b);
      case DECIMAL -> (a, b) -> ((BigDecimal) a).compareTo((BigDecimal) b);
      case STRING, BYTES -> (a, b) -> ((Slice) a).compareTo((Slice) b);
      case ARRAY -> {
        Comparator<@Nullable Object> elements = of(((ArrayType) type).element());
        yield (a, b) -> compareLists((List<?>) a, (List<?>) b, position -> elements);
      }
      case STRUCT -> {
        List<Comparator<@Nullable Object>> fields =
            ((StructType) type).fields().stream().map(field -> of(field.type())).toList();
        yield (a, b) -> compareLists((List<?>) a, (List<?>) b, fields::get);
      }
      case MAP -> throw new IllegalArgumentException("a MAP has no order");
    };
  }

  private static int compareLists(
      List<?> a, List<?> b, IntFunction<Comparator<@Nullable Object>> orderAt) {
    for (int i = 0; i < Math.min(a.size(), b.size()); i++) {
      int order = orderAt.apply(i).compare(a.get(i), b.get(i));
      if (order != 0) {
        return order;
      }
    }
    return Integer.compare(a.size(), b.size());
  }
}
