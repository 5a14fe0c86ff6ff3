package io.ksqlnode.query.output;

import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A small table of names, texts and counts. */
public final class Listing {
  private final List<String> names;
  private final List<Row> rows = new ArrayList<>();
  private final SqlType[] types;

  /** Takes the names of the columns, with spaces between them. */
  public Listing(String names) {
    this.names = List.of(names.split(" "));
    types = new SqlType[this.names.size()];
    Arrays.fill(types, SqlType.STRING);
  }

  /** Adds a row. A column of numbers stays one; any other value is shown as its text. */
  public Listing add(@Nullable Object... values) {
    Row row = new Row(types.length);
    for (int i = 0; i < types.length; i++) {
      Object value = values[i];
      if (value instanceof Number number) {
        types[i] = SqlType.BIGINT;
        row.setLong(i, number.longValue());
      } else {
        row.setObject(i, value == null ? null : Text.of(value.toString()));
      }
    }
    rows.add(row);
    return this;
  }

  public void printTo(Output output) {
    List<Field> columns =
        IntStream.range(0, types.length).mapToObj(i -> new Field(names.get(i), types[i])).toList();
    Printer printer = output.printer(columns, 0);
    rows.forEach(printer::print);
    printer.finish();
  }
}
