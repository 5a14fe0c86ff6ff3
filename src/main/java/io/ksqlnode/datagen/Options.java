package io.ksqlnode.datagen;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.Formats;
import io.ksqlnode.format.RowReader;
import io.ksqlnode.sql.InputFiles;
import io.ksqlnode.sql.SourceFile;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.Kind;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.jspecify.annotations.Nullable;

/** The {@code options} of a type: values to draw from, in a list or in a file. */
final class Options {
  private Options() {}

  static Generator of(SqlType type, Element options) {
    List<Field> column = List.of(new Field("option", type));
    Encoding json = new Encoding("JSON", "", Encoding.Part.VALUE, column, false, Map.of());
    RowReader reader = new Formats(List.of()).codec(json).reader(column, 0);
    List<Element> items = options.json().isObject() ? inFile(options) : options.items();
    return Generators.oneOf(
        items.stream().<@Nullable Object>map(item -> value(type, reader, item)).toList());
  }

  private static @Nullable Object value(SqlType type, RowReader reader, Element item) {
    if (type.kind() == Kind.BYTES) {
      // Avro's JSON spells each byte as one character.
      return Blob.of(item.text().getBytes(ISO_8859_1));
    }
    Row row = new Row(1);
    try {
      byte[] bytes = item.json().toString().getBytes(UTF_8);
      reader.read(bytes, bytes.length, new RecordHeaders(), row);
    } catch (FormatException e) {
      throw item.mustBe("a value of type " + type);
    }
    return row.get(0);
  }

  /** The file holds a JSON value on each line, and is found from the schema's directory. */
  private static List<Element> inFile(Element options) {
    options.allowOnly(List.of("file", "encoding"));
    if (!options.get("encoding").textOr("json").equals("json")) {
      throw options.get("encoding").mustBe("\"json\"");
    }
    Element name = options.get("file");
    Path beside = Path.of(name.span().file().name()).resolveSibling(name.text());
    SourceFile file =
        InputFiles.read(Files.exists(beside) ? beside : Path.of(name.text()), name.span());
    List<Element> values = Element.parseEach(file);
    if (values.isEmpty()) {
      throw name.error("the file holds no options");
    }
    return values;
  }
}
