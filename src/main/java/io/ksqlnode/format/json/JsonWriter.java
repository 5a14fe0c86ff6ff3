package io.ksqlnode.format.json;

import io.ksqlnode.format.RowWriter;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType.Kind;
import io.ksqlnode.type.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes columns of any types as JSON, without spaces and in their declared order. */
public final class JsonWriter implements RowWriter {
  private final ByteSink buffer = new ByteSink();
  private final byte[][] labels;
  private final Kind[] kinds;
  private final ValueWriter[] writers;
  private final boolean wrapped;
  private final int first;

  /**
   * A writer of a row's columns from {@code first} on.
   *
   * @param wrapped whether to write an object of columns, rather than the only column
   */
  public JsonWriter(List<Field> fields, boolean wrapped, int first) {
    this.labels = ValueWriter.labels(fields);
    this.kinds = fields.stream().map(field -> field.type().kind()).toArray(Kind[]::new);
    this.writers = ValueWriter.of(fields);
    this.wrapped = wrapped;
    this.first = first;
  }

  /** Null only for an unwrapped NULL. */
  @Override
  public byte @Nullable [] write(Row row) {
    if (!wrapped && row.isNull(first)) {
      return null;
    }
    write(row, buffer.reset());
    return buffer.toByteArray();
  }

  /** Adds the document to what the sink holds. An unwrapped NULL is {@code null}. */
  public void write(Row row, ByteSink out) {
    if (!wrapped) {
      writeColumn(row, 0, out);
      return;
    }
    out.writeByte('{');
    for (int i = 0; i < labels.length; i++) {
      out.write(labels[i]);
      writeColumn(row, i, out);
    }
    out.writeByte('}');
  }

  private void writeColumn(Row row, int field, ByteSink out) {
    int column = first + field;
    if (row.isNull(column)) {
      writers[field].writeNullable(null, out);
      return;
    }
    switch (kinds[field]) {
      case INTEGER, BIGINT, DATE, TIME, TIMESTAMP ->
          ValueWriter.writeLong(row.getLong(column), out);
      case DOUBLE -> ValueWriter.writeDouble(row.getDouble(column), out);
      case STRING -> JsonStrings.write((Text) row.getObject(column), out);
      default -> writers[field].writeNullable(row.get(column), out);
    }
  }
}
