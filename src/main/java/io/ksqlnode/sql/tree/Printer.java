package io.ksqlnode.sql.tree;

import static java.util.stream.Collectors.joining;

import io.ksqlnode.type.Identifiers;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Writes a syntax tree as normalised SQL, on one line, which parses to the same tree. Comments,
 * spacing, letter case, needless parentheses and the order of WITH properties leave no trace. Names
 * are always quoted, so that stored SQL outlives a new keyword.
 */
public final class Printer {
  private Printer() {}

  /** The statement without a semicolon. A connector's includes its secrets. */
  public static String print(Statement statement) {
    return statement.accept(new StatementPrinter());
  }

  public static String print(Query query) {
    return QueryPrinter.print(query);
  }

  public static String print(Expression expression) {
    return expression.accept(new ExpressionPrinter());
  }

  public static String print(TypeName type) {
    if (type instanceof TypeName.Builtin builtin) {
      return builtin.type().toString();
    } else if (type instanceof TypeName.ArrayOf array) {
      return "ARRAY<" + print(array.element()) + ">";
    } else if (type instanceof TypeName.MapOf map) {
      return "MAP<" + print(map.key()) + ", " + print(map.value()) + ">";
    } else if (type instanceof TypeName.StructOf struct) {
      return "STRUCT<"
          + list(struct.fields(), field -> name(field.name()) + " " + print(field.type()))
          + ">";
    }
    return name(((TypeName.Custom) type).name());
  }

  static String name(Name name) {
    return Identifiers.quoted(name.text());
  }

  static String string(String text) {
    return "'" + text.replace("'", "''") + "'";
  }

  static String duration(Duration duration) {
    long millis = duration.toMillis();
    for (TimeUnit unit :
        List.of(TimeUnit.DAYS, TimeUnit.HOURS, TimeUnit.MINUTES, TimeUnit.SECONDS)) {
      if (millis != 0 && millis % unit.toMillis(1) == 0) {
        return millis / unit.toMillis(1) + " " + unit;
      }
    }
    return millis + " MILLISECONDS";
  }

  static <T> String list(List<T> items, Function<T, String> printer) {
    return items.stream().map(printer).collect(joining(", "));
  }

  /** A part with the words that introduce it, or nothing if it is absent. */
  static <T> String optional(String prefix, @Nullable T part, Function<T, String> printer) {
    return part == null ? "" : prefix + printer.apply(part);
  }

  static String when(boolean condition, String words) {
    return condition ? words : "";
  }
}
