package io.ksqlnode.datagen;

import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.Kind;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import java.time.Duration;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Values that suit a column's name and type. Ids come from small sets that depend only on the name,
 * so that the rows of different sources join.
 */
final class Plausible {
  private static final int IDS = 100;
  private static final Length FEW = new Length(1, 4);
  private static final long DAY_MILLIS = Duration.ofDays(1).toMillis();
  private static final String TIME = "time|timestamp|ts|at";

  /** By the end of the name. The first that fits is taken. */
  private static final List<Words> WORDS =
      List.of(
          new Words("page|path|url|uri", "/ /search /products /cart /checkout /account /help"),
          new Words("method", "GET GET GET GET POST POST PUT DELETE"),
          new Words("status|state", "new active active active pending closed"),
          new Words("level|severity", "DEBUG INFO INFO INFO WARN ERROR"),
          new Words("city", "Berlin Chicago Lagos Lima London Mumbai Osaka Paris Sydney"),
          new Words("country", "AU BR DE FR GB IN JP NG US"),
          new Words("region", "north south east west"),
          new Words("currency", "EUR GBP JPY USD"),
          new Words("email", "ada@example.com bo@example.org chen@example.net dara@example.com"),
          new Words("ip|ip_address", "192.0.2.7 192.0.2.81 198.51.100.4 203.0.113.9 203.0.113.50"),
          new Words("name", "Ada Bo Chen Dara Emeka Farah Gus Hana Ivan Juno Kiri Luz"));

  private static final List<Range> RANGES =
      List.of(
          new Range("lat|latitude", -60, 70),
          new Range("lon|lng|longitude", -180, 180),
          new Range("age", 18, 90),
          new Range("rating|stars", 1, 6),
          new Range("quantity|qty|units|count", 1, 11),
          new Range("year", 1970, 2030),
          new Range("temperature|temp", -10, 40),
          new Range("bytes|size", 200, 50_000),
          new Range("id|key", 1, IDS + 1));

  private record Words(String endings, String values) {}

  private record Range(String endings, int min, int max) {}

  private Plausible() {}

  /** A column that is called only ID is named after its source: USERS has the ids of USER_ID. */
  static Generator of(Field field, String source) {
    String name = field.name().toLowerCase(Locale.ROOT);
    if (name.matches("id|key|rowkey")) {
      name = source.toLowerCase(Locale.ROOT).replaceFirst("s$", "") + "_id";
    }
    return named(name.replaceFirst("(?<=[a-z]{3})(id|time|name)$", "_$1"), field.type());
  }

  static Generator ofType(SqlType type) {
    return named("value", type);
  }

  private static Generator named(String name, SqlType type) {
    if (type instanceof ArrayType array) {
      return Generators.array(named(name, array.element()), FEW);
    }
    if (type instanceof MapType map) {
      return Generators.map(named("key", map.key()), named(name, map.value()), FEW);
    }
    if (type instanceof StructType struct) {
      List<Generator> fields = struct.fields().stream().map(field -> of(field, name)).toList();
      return Generators.struct(fields.size(), Generators.columns(fields));
    }
    long today = System.currentTimeMillis() / DAY_MILLIS;
    return switch (type.kind()) {
      case STRING -> text(name);
      case BOOLEAN -> Generators.truth(0.5);
      case BYTES -> Generators.bytes(Length.DEFAULT);
      case DATE -> Generators.whole(type, today - 365, today + 1);
      case TIME -> Generators.whole(type, 0, DAY_MILLIS);
      case TIMESTAMP -> Generators.now();
      default -> number(name, type);
    };
  }

  private static Generator text(String name) {
    if (ends(name, TIME)) {
      return Generators.now(DateTimeFormatter.ISO_INSTANT);
    }
    for (Words words : WORDS) {
      if (ends(name, words.endings)) {
        return Generators.oneOfTexts(Arrays.stream(words.values.split(" ")));
      }
    }
    String stem = name.replaceFirst("_id$", "");
    return Generators.oneOfTexts(IntStream.rangeClosed(1, IDS).mapToObj(n -> stem + "_" + n));
  }

  private static Generator number(String name, SqlType type) {
    if (type.kind() == Kind.BIGINT && ends(name, TIME)) {
      return Generators.now();
    }
    if (type.kind() == Kind.INTEGER && ends(name, "status|status_code")) {
      return Generators.oneOf(List.of(200, 200, 200, 200, 200, 200, 200, 302, 404, 500));
    }
    Range range =
        RANGES.stream()
            .filter(each -> ends(name, each.endings))
            .findFirst()
            .orElse(new Range("", 1, 1000));
    if (type.kind() == Kind.DOUBLE) {
      long min = range.min * 100L;
      long max = range.max * 100L;
      return (random, row, column) -> row.setDouble(column, random.nextLong(min, max) / 100.0);
    }
    return Generators.number(type, range.min, range.max);
  }

  private static boolean ends(String name, String endings) {
    return name.matches("(?s)(.*_)?(" + endings + ")");
  }
}
