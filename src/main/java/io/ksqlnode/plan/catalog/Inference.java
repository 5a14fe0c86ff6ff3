package io.ksqlnode.plan.catalog;

import static io.ksqlnode.plan.catalog.FormatOptions.SCHEMA_ID;
import static io.ksqlnode.plan.select.Mistakes.refusal;

import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.Encoding.Part;
import io.ksqlnode.format.Format;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.registry.MissingSubjectException;
import io.ksqlnode.sql.Span;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the columns of a key or a value in a schema. */
final class Inference {
  private Inference() {}

  /** The columns that a reader would infer from the schema which a writer is going to register. */
  static Optional<Encoding> fromWriter(Encoding writer, Encoding reader) {
    List<Field> fields = writer.fields();
    boolean pinned =
        Stream.of(writer, reader).anyMatch(each -> each.options().containsKey(SCHEMA_ID));
    if (pinned
        || fields.isEmpty()
        || !writer.format().equals(reader.format())
        || (reader.wrapped() && !writer.wrapped())) {
      return Optional.empty();
    }
    if (!reader.wrapped()) {
      SqlType type = writer.wrapped() ? new SqlType.StructType(fields) : fields.get(0).type();
      fields = List.of(new Field(reader.part() == Part.KEY ? "ROWKEY" : "ROWVAL", type));
    }
    Map<String, String> options = new TreeMap<>(writer.options());
    options.putAll(reader.options());
    return Optional.of(
        new Encoding(
            reader.format(), reader.topic(), reader.part(), fields, reader.wrapped(), options));
  }

  /** A failure points at the SCHEMA_ID if there is one, and otherwise at the declared name. */
  static Encoding fromRegistry(Format format, Encoding encoding, WithClause with) {
    Part part = encoding.part();
    Span span = with.span(part + "_" + SCHEMA_ID);
    try {
      return format.infer(encoding);
    } catch (MissingSubjectException missing) {
      String hint =
          "register it, put its file under --schemas, or declare the " + part + " columns";
      throw refusal(
          "missing-subject",
          String.valueOf(missing.getMessage()),
          span,
          part == Part.KEY ? hint + "; KEY_FORMAT = 'NONE' ignores the key" : hint);
    } catch (FormatException unusable) {
      throw refusal(
          "invalid-schema",
          String.valueOf(unusable.getMessage()),
          span,
          "check the " + part + " schema in the registry against this statement");
    }
  }
}
