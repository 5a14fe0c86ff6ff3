package io.ksqlnode.plan.catalog;

import static io.ksqlnode.plan.select.Mistakes.error;
import static io.ksqlnode.plan.select.Mistakes.nearest;

import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.Property;
import io.ksqlnode.sql.tree.Statement;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** A statement's WITH properties. A wrong one is reported, and then counts as left out. */
final class WithClause {
  /** The properties that a format takes, each written with KEY_ or VALUE_ before it. */
  static final List<String> FORMAT_OPTIONS =
      List.of("DELIMITER", "SCHEMA_ID", "SCHEMA_FULL_NAME", "PROTOBUF_NULLABLE_REPRESENTATION");

  private static final List<String> OF_TOPIC =
      Stream.concat(
              Stream.of(
                  "KAFKA_TOPIC",
                  "FORMAT",
                  "KEY_FORMAT",
                  "VALUE_FORMAT",
                  "PARTITIONS",
                  "REPLICAS",
                  "RETENTION_MS",
                  "CLEANUP_POLICY",
                  "TIMESTAMP",
                  "TIMESTAMP_FORMAT",
                  "WRAP_SINGLE_VALUE",
                  "VALUE_AVRO_SCHEMA_FULL_NAME",
                  "AVROSCHEMAFILE",
                  "PRELOAD"),
              FORMAT_OPTIONS.stream().flatMap(name -> Stream.of("KEY_" + name, "VALUE_" + name)))
          .toList();
  private static final List<String> OF_QUERY = List.of("QUERY_ID", "REVISION");
  private static final List<String> OF_DECLARATION =
      List.of("WINDOW_TYPE", "WINDOW_SIZE", "SOURCE_CONNECTOR");

  private final Map<String, Property> properties = new LinkedHashMap<>();
  private final Span owner;
  private final Diagnostics diagnostics;
  private boolean misspelt;

  private WithClause(List<Property> written, List<List<String>> groups, Span owner, Step step) {
    this.owner = owner;
    this.diagnostics = step.diagnostics();
    List<String> allowed = new ArrayList<>(step.isClassic() ? List.of("KEY") : List.of());
    groups.forEach(allowed::addAll);
    for (Property property : written) {
      Name name = property.name();
      if (!allowed.contains(name.text())) {
        misspelt = true;
        String message = "this statement takes no property " + name;
        diagnostics.add(error("unknown-property", message, name.span(), hint(name, allowed)));
      } else if (property.value().value() != null) {
        properties.put(name.text(), property);
      }
    }
  }

  static WithClause of(Statement.CreateSource create, Step step) {
    return new WithClause(
        create.properties(), List.of(OF_TOPIC, OF_DECLARATION), create.name().span(), step);
  }

  static WithClause of(Statement.CreateAs create, Step step) {
    return new WithClause(
        create.properties(), List.of(OF_TOPIC, OF_QUERY), create.name().span(), step);
  }

  static WithClause of(Statement.InsertInto insert, Step step) {
    return new WithClause(insert.properties(), List.of(OF_QUERY), insert.target().span(), step);
  }

  private static String hint(Name name, List<String> allowed) {
    if (name.text().equals("KEY")) {
      return "write KEY or PRIMARY KEY after the column; a KSQL 5.x file needs ksql.dialect=classic";
    }
    if (OF_QUERY.contains(name.text())) {
      return "it belongs to a query: CREATE ... AS SELECT, or INSERT INTO ... SELECT";
    }
    if (OF_DECLARATION.contains(name.text()) || OF_TOPIC.contains(name.text())) {
      return "it belongs to the CREATE that declares the stream or table";
    }
    return nearest(name.text(), allowed, "take it out");
  }

  boolean has(String name) {
    return properties.containsKey(name);
  }

  /** Whether it has a property that is not known, which may be one that seems to be missing. */
  boolean isMisspelt() {
    return misspelt;
  }

  Optional<String> text(String name) {
    return Optional.ofNullable(properties.get(name))
        .map(property -> String.valueOf(property.value().value()));
  }

  Optional<String> column(String name) {
    return text(name).map(WithClause::columnName);
  }

  /** The text of a property is read as an identifier is. */
  private static String columnName(String text) {
    String name = text.strip();
    return name.matches("`.+`|\".+\"")
        ? name.substring(1, name.length() - 1)
        : name.toUpperCase(Locale.ROOT);
  }

  Optional<Long> number(String name, long least, long most) {
    String range = most < Long.MAX_VALUE ? "from " + least + " to " + most : "of at least " + least;
    return parsed(
        name,
        "a whole number " + range,
        text ->
            Optional.of(text)
                .filter(digits -> digits.matches("-?[0-9]{1,19}"))
                .map(BigInteger::new)
                .filter(number -> number.bitLength() < Long.SIZE)
                .map(Number::longValue)
                .filter(number -> number >= least && number <= most));
  }

  Optional<Integer> count(String name, int most) {
    return number(name, 1, most).map(Long::intValue);
  }

  Optional<Boolean> flag(String name) {
    return oneOf(name, "TRUE", "FALSE").map(Boolean::valueOf);
  }

  /** The choice that was made, in any letter case. */
  Optional<String> oneOf(String name, String... choices) {
    return parsed(
        name,
        String.join(" or ", choices),
        text -> Stream.of(choices).filter(text.replace(" ", "")::equalsIgnoreCase).findFirst());
  }

  /** A value that a parser accepts. Any other is reported as not being what is expected. */
  <T> Optional<T> parsed(String name, String expected, Function<String, Optional<T>> parser) {
    Optional<T> value = text(name).flatMap(parser);
    if (value.isEmpty() && has(name)) {
      report(name, name + " cannot have this value", "it must be " + expected);
    }
    return value;
  }

  /** Where a property's value is, or else the name that the statement declares. */
  Span span(String name) {
    Property property = properties.get(name);
    return property == null ? owner : property.value().span();
  }

  void report(String name, String message, String hint) {
    diagnostics.add(error("invalid-property", message, span(name), hint));
  }

  /** Reports that a property is left out, unless it may only be misspelt. */
  void reportMissing(String name, String hint) {
    if (!misspelt) {
      diagnostics.add(error("missing-property", "WITH needs " + name, owner, hint));
    }
  }

  Map<String, String> asText() {
    Map<String, String> all = new TreeMap<>();
    properties.keySet().forEach(name -> all.put(name, text(name).orElseThrow()));
    return all;
  }
}
