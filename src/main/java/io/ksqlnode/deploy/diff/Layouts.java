package io.ksqlnode.deploy.diff;

import static java.util.stream.Collectors.joining;

import io.ksqlnode.deploy.record.Fingerprint;
import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.kafka.KafkaFormat;
import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.node.KeyWindow;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Describes how keys and values lie in a topic. */
final class Layouts {
  static final String TABLE = "a table";
  static final String STREAM = "a stream";

  private Layouts() {}

  static Fingerprint.Output output(Source sink) {
    Encoding key = sink.key();
    String keyFormat =
        key.fields().isEmpty()
            ? "NONE"
            : format(key) + options(key, option -> !option.equals(KafkaFormat.ANY_BYTES));
    return new Fingerprint.Output(
        sink.topic().name(),
        new Fingerprint.Part(keyFormat + window(sink), isNamed(key), columns(key.fields())),
        new Fingerprint.Part(
            valueFormat(sink.value()), isNamed(sink.value()), columns(sink.value().fields())));
  }

  /** What holds for every query that reads a source, whichever columns it uses. */
  static String reading(Source source) {
    Source.TimestampColumn time = source.timestamp();
    return "%s with %s keys%s and %s values%s"
        .formatted(
            source.isTable() ? TABLE : STREAM,
            source.key().format(),
            window(source),
            valueFormat(source.value()),
            time == null
                ? ""
                : ", timed by " + time.name() + (time.format() == null ? "" : " " + time.format()));
  }

  /** A key that is read. Its bytes also decide whether a join must repartition. */
  static String key(Encoding key) {
    return format(key) + options(key, "DELIMITER"::equals) + Field.types(key.fields());
  }

  /** Whether a column is found by its place among all that are declared. */
  static boolean isPositional(Encoding encoding) {
    return encoding.format().equals("DELIMITED") || encoding.format().equals("PROTOBUF_NOSR");
  }

  static String options(Encoding encoding, Predicate<String> wanted) {
    return new TreeMap<>(encoding.options())
        .entrySet().stream()
            .filter(option -> wanted.test(option.getKey()))
            .map(option -> " " + option.getKey() + "='" + option.getValue() + "'")
            .collect(joining());
  }

  /** A value's schema may evolve, so its id and its name are no part of the format. */
  private static String valueFormat(Encoding value) {
    return format(value) + options(value, option -> !option.startsWith("SCHEMA_"));
  }

  private static String format(Encoding encoding) {
    boolean neverWraps = Set.of("KAFKA", "DELIMITED", "NONE").contains(encoding.format());
    boolean bare = encoding.fields().size() == 1 && !encoding.wrapped() && !neverWraps;
    return bare ? "unwrapped " + encoding.format() : encoding.format();
  }

  static boolean isNamed(Encoding encoding) {
    return encoding.wrapped() && !Set.of("KAFKA", "DELIMITED").contains(encoding.format());
  }

  private static String window(Source source) {
    KeyWindow window = source.window();
    if (window == null) {
      return "";
    }
    return window.isSession() ? " in sessions" : " in windows of " + window.size() + " ms";
  }

  private static List<Fingerprint.Column> columns(List<Field> fields) {
    return fields.stream().map(field -> column(field.name(), field.type())).toList();
  }

  private static Fingerprint.Column column(String name, SqlType type) {
    List<Fingerprint.Column> parts;
    if (type instanceof SqlType.StructType struct) {
      parts = columns(struct.fields());
    } else if (type instanceof SqlType.ArrayType array) {
      parts = List.of(column("element", array.element()));
    } else if (type instanceof SqlType.MapType map) {
      parts = List.of(column("key", map.key()), column("value", map.value()));
    } else {
      return new Fingerprint.Column(name, type.toString(), List.of());
    }
    return new Fingerprint.Column(name, type.kind().name(), parts);
  }
}
