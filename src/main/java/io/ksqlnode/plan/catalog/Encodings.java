package io.ksqlnode.plan.catalog;

import static io.ksqlnode.plan.catalog.FormatOptions.SCHEMA_ID;
import static io.ksqlnode.plan.select.Mistakes.error;
import static io.ksqlnode.plan.select.Mistakes.nearest;

import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.Encoding.Part;
import io.ksqlnode.format.Format;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Works out how one statement's keys and values are laid out, and has the formats check that. */
final class Encodings {
  private static final String NONE = "NONE";
  private static final String WRAP = "WRAP_SINGLE_VALUE";

  private final Step step;
  private final WithClause with;
  private final FormatOptions options;
  private final String topic;

  Encodings(Step step, WithClause with, Name name, String topic) {
    this.step = step;
    this.with = with;
    this.options = new FormatOptions(with, name, step.isClassic());
    this.topic = topic;
    for (Part part : Part.values()) {
      stated(part).ifPresent(text -> format(part, text));
      if (with.has("FORMAT") && with.has(part + "_FORMAT")) {
        with.report(
            "FORMAT",
            "FORMAT sets both formats, so it cannot stand with " + part + "_FORMAT",
            "use KEY_FORMAT and VALUE_FORMAT");
      }
    }
  }

  /** A part of a declared source. Without columns, it takes those of its schema, if it has one. */
  Encoding declared(Part part, List<Field> fields, Optional<Encoding> written) {
    Optional<String> fallback =
        part == Part.KEY
            ? Optional.of(step.settings().get(Keys.DEFAULT_KEY_FORMAT))
            : step.settings().get(Keys.DEFAULT_VALUE_FORMAT);
    Optional<String> formatName = stated(part).or(() -> fallback);
    if (formatName.isEmpty()) {
      with.reportMissing("VALUE_FORMAT", "add one, such as VALUE_FORMAT = 'JSON'");
    }
    Optional<Format> format = formatName.flatMap(text -> format(part, text));
    if (format.isEmpty()) {
      return unknown(part, fields);
    }
    Encoding encoding = encoding(part, format.get(), fields, Map.of());
    if (fields.isEmpty() && format.get().infersColumns()) {
      return checked(
          written
              .flatMap(other -> Inference.fromWriter(other, encoding))
              .orElseGet(() -> Inference.fromRegistry(format.get(), encoding, with)));
    }
    if (format.get().infersColumns() && encoding.options().containsKey(SCHEMA_ID)) {
      with.report(
          part + "_" + SCHEMA_ID,
          part + "_SCHEMA_ID gives the columns, so they cannot be declared as well",
          "take out the one or the other");
      return unknown(part, fields);
    }
    return checked(encoding);
  }

  /**
   * A part of a query's sink, which is like that of its first source unless WITH says otherwise.
   */
  Encoding ofSink(Part part, List<Field> fields, Encoding source) {
    boolean gainsKey = source.format().equals(NONE) && !fields.isEmpty();
    String inherited = gainsKey ? step.settings().get(Keys.DEFAULT_KEY_FORMAT) : source.format();
    if (stated(part).isEmpty() && !isSound(source)) {
      return unknown(part, fields);
    }
    Format format = format(part, stated(part).orElse(inherited)).orElse(null);
    if (format == null) {
      return unknown(part, fields);
    }
    Encoding encoding =
        checked(encoding(part, format, fields, FormatOptions.inherited(source, format)));
    boolean pinned = encoding.options().containsKey(SCHEMA_ID) && isSound(encoding);
    return pinned ? Inference.fromRegistry(format, encoding, with) : encoding;
  }

  /** The key of a sink that has {@code PARTITION BY NULL}. */
  Encoding noKey() {
    if (!with.text("KEY_FORMAT").orElse(NONE).equalsIgnoreCase(NONE)) {
      with.report("KEY_FORMAT", "PARTITION BY NULL leaves no key to format", "take it out");
    }
    return new Encoding(NONE, topic, Part.KEY, List.of(), false, Map.of());
  }

  /** Whether nothing is wrong with it, so that a mistake in what follows from it is a new one. */
  boolean isSound(Encoding encoding) {
    return isComplete(encoding) && step.formats().refusal(encoding).isEmpty();
  }

  private boolean isComplete(Encoding encoding) {
    return step.formats().named(encoding.format()).isPresent()
        && !Field.types(encoding.fields()).contains(SqlType.NULL);
  }

  private Optional<String> stated(Part part) {
    return with.text(part + "_FORMAT").or(() -> with.text("FORMAT"));
  }

  private Span formatSpan(Part part) {
    return with.span(with.has(part + "_FORMAT") ? part + "_FORMAT" : "FORMAT");
  }

  private Optional<Format> format(Part part, String text) {
    Optional<Format> format = step.formats().named(text);
    if (format.isEmpty()) {
      List<String> names = step.formats().names();
      String hint = nearest(text, names, "the formats are " + String.join(", ", names));
      step.diagnostics()
          .add(error("unknown-format", "there is no format " + text, formatSpan(part), hint));
    }
    return format;
  }

  /** Stands in where the format has a mistake, so that the columns can still be used. */
  private Encoding unknown(Part part, List<Field> fields) {
    return new Encoding("", topic, part, fields, true, Map.of());
  }

  private Encoding encoding(
      Part part, Format format, List<Field> fields, Map<String, String> inherited) {
    Map<String, String> all = options.of(part, format, fields, inherited);
    return new Encoding(format.name(), topic, part, fields, wrapped(part, format, fields), all);
  }

  private boolean wrapped(Part part, Format format, List<Field> fields) {
    boolean byDefault = format.wrapping().byDefault(part, fields.size());
    if (part == Part.KEY) {
      return byDefault;
    }
    if (fields.size() > 1) {
      if (with.has(WRAP)) {
        String message = WRAP + " is for a value of one column, and this has " + fields.size();
        with.report(WRAP, message, "take it out");
      }
      return byDefault;
    }
    Optional<Boolean> setting =
        step.settings()
            .get(Keys.WRAP_SINGLE_VALUES)
            .filter(wraps -> fields.size() == 1 && format.wrapping().allows(wraps));
    return with.flag(WRAP).or(() -> setting).orElse(byDefault);
  }

  private Encoding checked(Encoding encoding) {
    if (isComplete(encoding)) {
      Part part = encoding.part();
      String hint = "change the columns or the properties, or set another " + part + "_FORMAT";
      step.formats()
          .refusal(encoding)
          .map(reason -> error("unsupported-format", reason, formatSpan(part), hint))
          .ifPresent(step.diagnostics()::add);
    }
    return encoding;
  }
}
