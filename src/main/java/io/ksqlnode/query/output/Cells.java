package io.ksqlnode.query.output;

import io.ksqlnode.format.json.JsonWriter;
import io.ksqlnode.function.operator.ValueText;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.Text;
import java.util.Arrays;
import java.util.List;

/** The columns of a row as text: as CAST writes them, but for collections, which are JSON. */
final class Cells {
  private final List<Field> columns;
  private final int first;
  private final JsonWriter[] json;

  Cells(List<Field> columns, int first) {
    this.columns = columns;
    this.first = first;
    json = new JsonWriter[columns.size()];
    Arrays.setAll(json, i -> new JsonWriter(List.of(columns.get(i)), false, first + i));
  }

  List<Field> columns() {
    return columns;
  }

  boolean isNull(Row row, int cell) {
    return row.isNull(first + cell);
  }

  /** Appends a cell that is not NULL. */
  void write(Row row, int cell, ByteSink out) {
    SqlType type = columns.get(cell).type();
    switch (type.kind()) {
      case STRING -> out.write((Text) row.getObject(first + cell));
      case INTEGER, BIGINT, ARRAY, MAP, STRUCT -> json[cell].write(row, out);
      default -> out.write(Text.of(ValueText.of(type, row.get(first + cell))));
    }
  }
}
