package io.ksqlnode.datagen;

import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.Encoding.Part;
import io.ksqlnode.format.Format;
import io.ksqlnode.format.Formats;
import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.SourceFile;
import io.ksqlnode.sql.Span;
import io.ksqlnode.type.Field;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A schema, and how its rows are to be laid out in a topic. The value holds every field.
 *
 * @param key the field that is also the record's key
 * @param timestamp the field that is also the record's timestamp
 */
public record SchemaRecipe(
    SourceFile schema,
    Source.Topic topic,
    @Nullable String key,
    @Nullable String timestamp,
    String keyFormat,
    String valueFormat,
    @Nullable String delimiter) {

  /** Reads the schema, and checks that the formats can hold its rows. */
  public Recipe compile(Formats formats) {
    SchemaFile.Columns columns = SchemaFile.read(schema);
    List<Field> fields = columns.fields();
    int keyField = key == null ? -1 : indexOf(key, fields);
    List<Field> keys = key == null ? List.of() : List.of(fields.get(keyField));
    Map<String, String> options = delimiter == null ? Map.of() : Map.of("DELIMITER", delimiter);
    Source target =
        new Source(
            topic.name(),
            Shape.Kind.STREAM,
            topic,
            List.of(),
            encoding(formats, keyFormat, Part.KEY, keys, Map.of()),
            encoding(formats, valueFormat, Part.VALUE, fields, options),
            null,
            null,
            false,
            false,
            Map.of(),
            Span.NONE);
    Generator values = columns.generator();
    Generator keyed =
        (random, row, first) -> {
          values.fill(random, row, first + 1);
          row.setFrom(first, row, first + 1 + keyField);
        };
    int time = timestamp == null ? -1 : keys.size() + timeField(timestamp, fields);
    return new Recipe(target, key == null ? values : keyed, time);
  }

  private Encoding encoding(
      Formats formats, String name, Part part, List<Field> fields, Map<String, String> options) {
    String unknown = "there is no format " + name;
    Format format =
        formats
            .named(name)
            .orElseThrow(
                () -> Choices.unknown("format", unknown, name, formats.names(), Span.NONE));
    boolean wrapped = format.wrapping().byDefault(part, fields.size());
    Encoding encoding = new Encoding(format.name(), topic.name(), part, fields, wrapped, options);
    Optional<String> refusal = fields.isEmpty() ? Optional.empty() : formats.refusal(encoding);
    if (refusal.isPresent()) {
      throw Diagnostic.error("invalid-format", refusal.get(), Span.NONE)
          .withHint("choose another " + part.name().toLowerCase(Locale.ROOT) + "-format")
          .exception();
    }
    return encoding;
  }

  private static int timeField(String name, List<Field> fields) {
    int index = indexOf(name, fields);
    if (fields.get(index).type().kind().javaClass() != long.class) {
      throw Diagnostic.error("invalid-timestamp", name + " is not a long", Span.NONE).exception();
    }
    return index;
  }

  private static int indexOf(String name, List<Field> fields) {
    int index = Field.indexOf(fields, name);
    if (index < 0) {
      List<String> names = fields.stream().map(Field::name).toList();
      throw Choices.unknown("field", "the schema has no field " + name, name, names, Span.NONE);
    }
    return index;
  }
}
