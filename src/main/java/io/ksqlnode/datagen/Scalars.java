package io.ksqlnode.datagen;

import io.ksqlnode.datagen.SchemaFile.Values;
import io.ksqlnode.format.avro.AvroLanguage;
import io.ksqlnode.format.registry.SchemaException;
import io.ksqlnode.format.registry.SchemaText;
import io.ksqlnode.format.registry.SchemaType;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.Kind;
import io.ksqlnode.type.Text;
import java.time.Duration;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The generators of Avro types that hold no others. */
final class Scalars {
  private static final List<String> NUMBER = List.of("options", "range", "iteration");
  private static final List<String> TEXT =
      List.of("options", "regex", "length", "iteration", "prefix", "suffix");

  private Scalars() {}

  static Values of(String avroType, Element schema, Element options) {
    SqlType type = sqlType(schema);
    if (schema.has("format_as_time")) {
      return now(schema.get("format_as_time"), type);
    }
    if (avroType.equals("enum") && options.isMissing()) {
      Stream<String> symbols = schema.get("symbols").items().stream().map(Element::text);
      return new Values(type, Generators.oneOfTexts(symbols));
    }
    Generator generator =
        switch (type.kind()) {
          case STRING -> text(options);
          case BOOLEAN -> truth(options);
          case BYTES -> bytes(schema, options);
          default -> number(type, options);
        };
    return new Values(type, generator);
  }

  static Generator text(Element options) {
    options.allowOnly(TEXT);
    String prefix = options.get("prefix").textOr("");
    String suffix = options.get("suffix").textOr("");
    Generator core =
        switch (chosen(options, List.of("options", "regex", "iteration"))) {
          case "options" -> Options.of(SqlType.STRING, options.get("options"));
          case "regex" -> Regexes.of(options.get("regex"), options.get("length"));
          case "iteration" -> Iteration.of(SqlType.STRING, options.get("iteration"));
          default -> Generators.letters(Length.of(options.get("length")));
        };
    if (prefix.isEmpty() && suffix.isEmpty()) {
      return core;
    }
    return (random, row, column) -> {
      core.fill(random, row, column);
      if (!row.isNull(column)) {
        row.setObject(column, Text.of(prefix + row.getObject(column) + suffix));
      }
    };
  }

  private static Generator truth(Element options) {
    List<String> names = List.of("options", "odds", "iteration");
    options.allowOnly(names);
    double odds = options.get("odds").numberOr(0.5);
    if (odds < 0 || odds > 1) {
      throw options.get("odds").mustBe("from 0 to 1");
    }
    return switch (chosen(options, names)) {
      case "options" -> Options.of(SqlType.BOOLEAN, options.get("options"));
      case "iteration" -> Iteration.alternating(options.get("iteration"));
      default -> Generators.truth(odds);
    };
  }

  private static Generator bytes(Element schema, Element options) {
    options.allowOnly(List.of("options", "length"));
    Element length = schema.has("size") ? schema.get("size") : options.get("length");
    return options.has("options")
        ? Options.of(SqlType.BYTES, options.get("options"))
        : Generators.bytes(Length.of(length));
  }

  private static Generator number(SqlType type, Element options) {
    options.allowOnly(NUMBER);
    return switch (chosen(options, NUMBER)) {
      case "options" -> Options.of(type, options.get("options"));
      case "iteration" -> Iteration.of(type, options.get("iteration"));
      case "range" -> range(type, options.get("range"));
      default ->
          switch (type.kind()) {
            case INTEGER, BIGINT -> Generators.whole(type, least(type), greatest(type));
            case DOUBLE -> Generators.number(type, 0, 1);
            default -> Plausible.ofType(type);
          };
    };
  }

  private static Generator range(SqlType type, Element range) {
    range.allowOnly(List.of("min", "max"));
    if (type.kind() != Kind.DOUBLE && type.kind() != Kind.DECIMAL) {
      long min = range.get("min").wholeOr(least(type), least(type), greatest(type) - 1);
      long max = range.get("max").wholeOr(greatest(type), min + 1, greatest(type));
      return Generators.whole(type, min, max);
    }
    double min = range.get("min").numberOr(-Float.MAX_VALUE);
    double max = range.get("max").numberOr(Float.MAX_VALUE);
    if (max <= min) {
      throw range.get("max").mustBe("greater than min");
    }
    return Generators.number(type, min, max);
  }

  static long least(SqlType type) {
    if (type.kind() == Kind.TIME) {
      return 0;
    }
    return Generators.isInt(type) ? Integer.MIN_VALUE : Long.MIN_VALUE;
  }

  static long greatest(SqlType type) {
    if (type.kind() == Kind.TIME) {
      return Duration.ofDays(1).toMillis();
    }
    return Generators.isInt(type) ? Integer.MAX_VALUE : Long.MAX_VALUE;
  }

  private static Values now(Element format, SqlType type) {
    if (format.text().equals("unix_long")) {
      return new Values(type.kind() == Kind.TIMESTAMP ? type : SqlType.BIGINT, Generators.now());
    }
    try {
      return new Values(
          SqlType.STRING, Generators.now(DateTimeFormatter.ofPattern(format.text(), Locale.US)));
    } catch (IllegalArgumentException e) {
      throw format.mustBe("\"unix_long\" or a date pattern: " + e.getMessage());
    }
  }

  /** Which of these options is given, or the empty string. They exclude one another. */
  private static String chosen(Element options, List<String> rivals) {
    List<String> given = rivals.stream().filter(options::has).toList();
    if (given.size() > 1) {
      throw options.get(given.get(1)).error(String.join(" and ", given) + " exclude each other");
    }
    return given.isEmpty() ? "" : given.get(0);
  }

  private static SqlType sqlType(Element schema) {
    try {
      SchemaText text = SchemaText.of(SchemaType.AVRO, schema.json().toString());
      return new AvroLanguage().parse(text, null).sqlType();
    } catch (SchemaException e) {
      throw schema.error(String.valueOf(e.getMessage()));
    }
  }
}
