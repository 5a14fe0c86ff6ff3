package io.ksqlnode.query.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.Text;
import java.util.List;

/** RFC 4180 under a header. NULL is nothing at all, and an empty string is two quotes. */
final class Csv implements Printer {
  private final Cells cells;
  private final boolean terminal;
  private final Buffer buffer;

  Csv(Cells cells, boolean terminal, Buffer buffer) {
    this.cells = cells;
    this.terminal = terminal;
    this.buffer = buffer;
    List<Field> names =
        cells.columns().stream().map(column -> new Field(column.name(), SqlType.STRING)).toList();
    print(new Cells(names, 0), Row.of(names.stream().map(name -> Text.of(name.name())).toArray()));
  }

  @Override
  public void print(Row row) {
    print(cells, row);
  }

  private void print(Cells line, Row row) {
    ByteSink out = buffer.bytes;
    for (int cell = 0; cell < line.columns().size(); cell++) {
      if (cell > 0) {
        out.writeByte(',');
      }
      if (!line.isNull(row, cell)) {
        int start = out.size();
        line.write(row, cell, out);
        if (terminal) {
          Visible.escape(out, start);
        }
        quote(out, start);
      }
    }
    buffer.endLine();
  }

  @Override
  public void printDeleted(Row row) {
    print(row);
  }

  @Override
  public void flush() {
    buffer.flush();
  }

  private static void quote(ByteSink out, int start) {
    byte[] bytes = out.array();
    boolean needed = start == out.size();
    for (int at = start; at < out.size() && !needed; at++) {
      needed = bytes[at] == ',' || bytes[at] == '"' || bytes[at] == '\n' || bytes[at] == '\r';
    }
    if (needed) {
      String cell = new String(bytes, start, out.size() - start, UTF_8);
      out.size(start);
      out.write(Text.of('"' + cell.replace("\"", "\"\"") + '"'));
    }
  }
}
