package io.ksqlnode.function.operator;

import static io.ksqlnode.type.SqlType.DAY_MILLIS;

import io.ksqlnode.function.FunctionException;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.Kind;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import io.ksqlnode.type.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which types CAST converts between, and how. */
public final class Casts {
  private Casts() {}

  /** Empty if there is no such cast. */
  public static Optional<Cast> find(SqlType from, SqlType to) {
    return Optional.ofNullable(between(from, to));
  }

  /** The meaning of the start of {@code true}, {@code yes}, {@code false} or {@code no}. */
  public static Optional<Boolean> parseBoolean(String text) {
    String word = text.toLowerCase(Locale.ROOT);
    boolean yes = "true".startsWith(word) || "yes".startsWith(word);
    boolean no = "false".startsWith(word) || "no".startsWith(word);
    return yes == no ? Optional.empty() : Optional.of(yes);
  }

  private static @Nullable Cast between(SqlType from, SqlType to) {
    if (from.equals(to) || from.kind() == Kind.NULL) {
      return value -> value;
    }
    if (to.kind() == Kind.STRING) {
      return from.kind() == Kind.BYTES ? null : value -> Text.of(ValueText.of(from, value));
    }
    return switch (from.kind()) {
      case STRING -> fromString(to);
      case INTEGER, BIGINT, DOUBLE, DECIMAL ->
          to.kind().isNumeric() ? value -> Numbers.convert((Number) value, to) : null;
      case DATE -> to.kind() == Kind.TIMESTAMP ? value -> (Integer) value * DAY_MILLIS : null;
      case TIMESTAMP -> fromTimestamp(to);
      case ARRAY -> to instanceof ArrayType array ? array((ArrayType) from, array) : null;
      case MAP -> to instanceof MapType map ? map((MapType) from, map) : null;
      case STRUCT -> to instanceof StructType struct ? struct((StructType) from, struct) : null;
      case BOOLEAN, BYTES, TIME, NULL -> null;
    };
  }

  private static @Nullable Cast fromString(SqlType to) {
    return switch (to.kind()) {
      case BOOLEAN -> value -> parseBoolean(value.toString().trim()).orElse(false);
      case INTEGER, BIGINT, DOUBLE, DECIMAL -> value -> Numbers.parse(value.toString().trim(), to);
      case DATE -> value -> TimeText.parseDate(value.toString().trim());
      case TIME -> value -> TimeText.parseTime(value.toString().trim());
      case TIMESTAMP -> value -> TimeText.parseTimestamp(value.toString().trim());
      default -> null;
    };
  }

  private static @Nullable Cast fromTimestamp(SqlType to) {
    return switch (to.kind()) {
      case DATE -> value -> Arithmetic.toInt(Math.floorDiv((Long) value, DAY_MILLIS));
      case TIME -> value -> (int) Math.floorMod((Long) value, DAY_MILLIS);
      default -> null;
    };
  }

  private static @Nullable Cast array(ArrayType from, ArrayType to) {
    Cast element = between(from.element(), to.element());
    return element == null
        ? null
        : value -> ((List<?>) value).stream().<@Nullable Object>map(element::applyOrNull).toList();
  }

  private static @Nullable Cast map(MapType from, MapType to) {
    Cast keys = between(from.key(), to.key());
    Cast values = between(from.value(), to.value());
    if (keys == null || values == null) {
      return null;
    }
    return value -> {
      Map<?, ?> map = (Map<?, ?>) value;
      Map<@Nullable Object, @Nullable Object> result = new LinkedHashMap<>();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        result.put(keys.applyOrNull(entry.getKey()), values.applyOrNull(entry.getValue()));
      }
      if (result.size() < map.size()) {
        throw new FunctionException("two keys of the map became the same");
      }
      return result;
    };
  }

  /** Fields are matched by name. One that the value lacks is NULL. */
  private static @Nullable Cast struct(StructType from, StructType to) {
    int[] sources = new int[to.fields().size()];
    List<Cast> casts = new ArrayList<>();
    for (int i = 0; i < sources.length; i++) {
      Field field = to.fields().get(i);
      sources[i] = Field.indexOf(from.fields(), field.name());
      SqlType given = sources[i] < 0 ? SqlType.NULL : from.fields().get(sources[i]).type();
      Cast cast = between(given, field.type());
      if (cast == null) {
        return null;
      }
      casts.add(cast);
    }
    return value -> {
      List<@Nullable Object> fields = new ArrayList<>(sources.length);
      for (int i = 0; i < sources.length; i++) {
        Object field = sources[i] < 0 ? null : ((List<?>) value).get(sources[i]);
        fields.add(casts.get(i).applyOrNull(field));
      }
      return fields;
    };
  }
}
