package io.ksqlnode.function.operator;

import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A value as CAST to STRING writes it. */
public final class ValueText {
  private ValueText() {}

  /** NULL, as within a collection, is {@code null}. */
  public static String of(SqlType type, @Nullable Object value) {
    if (value == null) {
      return "null";
    }
    return switch (type.kind()) {
      case DECIMAL -> ((BigDecimal) value).toPlainString();
      case DATE -> TimeText.formatDate((Integer) value);
      case TIME -> TimeText.formatTime((Integer) value);
      case TIMESTAMP -> TimeText.formatTimestamp((Long) value);
      case ARRAY -> array((ArrayType) type, (List<?>) value);
      case MAP -> map((MapType) type, (Map<?, ?>) value);
      case STRUCT -> struct((StructType) type, (List<?>) value);
      default -> value.toString();
    };
  }

  private static String array(ArrayType type, List<?> elements) {
    StringJoiner text = new StringJoiner(", ", "[", "]");
    elements.forEach(element -> text.add(of(type.element(), element)));
    return text.toString();
  }

  private static String map(MapType type, Map<?, ?> entries) {
    StringJoiner text = new StringJoiner(", ", "{", "}");
    entries.forEach((key, value) -> text.add(of(type.key(), key) + "=" + of(type.value(), value)));
    return text.toString();
  }

  private static String struct(StructType type, List<?> values) {
    StringJoiner text = new StringJoiner(",", "Struct{", "}");
    for (int i = 0; i < values.size(); i++) {
      Field field = type.fields().get(i);
      if (values.get(i) != null) {
        text.add(field.name() + "=" + of(field.type(), values.get(i)));
      }
    }
    return text.toString();
  }
}
