package io.ksqlnode.testing;

import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.node.Scan;
import io.ksqlnode.sql.tree.ColumnDefinition;
import io.ksqlnode.sql.tree.ColumnDefinition.Role;
import io.ksqlnode.sql.tree.Property;
import io.ksqlnode.type.Field;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compares a stream or a table with what a test says of it. */
final class Declaration {
  private final Source source;
  private final ConstantScope scope;

  Declaration(Pipeline pipeline, String name) {
    this.source = pipeline.source(name);
    this.scope = new ConstantScope(pipeline.program());
  }

  Optional<String> kindDifference(String kind) {
    return source.kind().name().equalsIgnoreCase(kind)
        ? Optional.empty()
        : Optional.of(source.name() + " is a " + source.kind() + ", not a " + kind);
  }

  /** Keys are compared in their order and the other columns in theirs, however they are mixed. */
  Optional<String> columnDifference(List<ColumnDefinition> columns) {
    String expected = describe(columns.stream().map(this::column).toList());
    String actual = describe(source.columns());
    return expected.equals(actual)
        ? Optional.empty()
        : Optional.of(TestFailure.contrast(source.name() + " has other columns", expected, actual));
  }

  private Source.Column column(ColumnDefinition column) {
    Scan.Origin origin =
        column.role() == Role.PRIMARY_KEY
            ? Scan.Origin.KEY
            : Scan.Origin.valueOf(column.role().name());
    return new Source.Column(
        new Field(column.name().text(), scope.type(column.type())), origin, column.header());
  }

  private static String describe(List<Source.Column> columns) {
    return String.join(
        ", ",
        columns.stream()
            .sorted(Comparator.comparing(column -> column.origin() != Scan.Origin.KEY))
            .map(
                column ->
                    column.field()
                        + (column.origin() == Scan.Origin.VALUE ? "" : " " + column.origin())
                        + (column.headerKey() == null ? "" : "('" + column.headerKey() + "')"))
            .toList());
  }

  Optional<String> propertyDifference(Property property) {
    String name = property.name().text();
    String expected = String.valueOf(property.value().value());
    String actual = property(name);
    boolean anyCase =
        List.of("FORMAT", "KEY_FORMAT", "VALUE_FORMAT", "TIMESTAMP", "WINDOW_TYPE").contains(name);
    return (anyCase ? expected.equalsIgnoreCase(actual) : expected.equals(actual))
        ? Optional.empty()
        : Optional.of(
            TestFailure.contrast(
                source.name() + " has another " + name,
                expected,
                actual == null ? "none" : actual));
  }

  /** A sink has these whether or not its WITH clause says so. */
  private @Nullable String property(String name) {
    String keyFormat = source.key().format();
    String valueFormat = source.value().format();
    return switch (name) {
      case "KAFKA_TOPIC" -> source.topic().name();
      case "KEY_FORMAT" -> keyFormat;
      case "VALUE_FORMAT" -> valueFormat;
      case "FORMAT" ->
          keyFormat.equals(valueFormat) ? keyFormat : keyFormat + " and " + valueFormat;
      case "WRAP_SINGLE_VALUE" -> String.valueOf(source.value().wrapped());
      case "TIMESTAMP" -> source.timestamp() == null ? null : source.timestamp().name();
      case "WINDOW_TYPE" -> source.window() == null ? null : source.window().type().name();
      default -> source.properties().get(name);
    };
  }
}
