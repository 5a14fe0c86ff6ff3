package io.ksqlnode.query.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** Columns as wide as their cells. When later rows need more room, the header is printed again. */
final class AlignedTable implements Printer {
  private static final int ROWS_HELD = 1000;

  /** A longer cell is printed whole, and pushes its own line out of true. */
  private static final int MAX_WIDTH = 100;

  private final Cells cells;
  private final Output output;
  private final List<String> names;
  private final int[] widths;
  private final List<List<String>> held = new ArrayList<>();
  private final ByteSink cell = new ByteSink();
  private boolean headerDue = true;

  AlignedTable(Cells cells, Output output) {
    this.cells = cells;
    this.output = output;
    names = cells.columns().stream().map(column -> Visible.of(column.name())).toList();
    widths = names.stream().mapToInt(Visible::width).toArray();
  }

  @Override
  public void print(Row row) {
    hold(row, "null");
  }

  @Override
  public void printDeleted(Row row) {
    hold(row, "<deleted>");
  }

  /** The header waits for the first row, which decides its widths. */
  @Override
  public void flush() {
    if (!held.isEmpty()) {
      finish();
    }
  }

  @Override
  public void finish() {
    StringBuilder text = new StringBuilder();
    if (headerDue) {
      text.append(line(names, " | "));
      text.append(line(Arrays.stream(widths).mapToObj("-"::repeat).toList(), "-+-"));
      headerDue = false;
    }
    held.forEach(row -> text.append(line(row, " | ")));
    held.clear();
    output.write(text.toString());
  }

  private void hold(Row row, String absent) {
    List<String> line = new ArrayList<>();
    for (int i = 0; i < widths.length; i++) {
      line.add(cells.isNull(row, i) ? absent : text(row, i));
      int width = Math.min(MAX_WIDTH, Visible.width(line.get(i)));
      headerDue |= width > widths[i] && i < widths.length - 1;
      widths[i] = Math.max(widths[i], width);
    }
    held.add(line);
    if (held.size() == ROWS_HELD) {
      flush();
    }
  }

  private String text(Row row, int column) {
    cells.write(row, column, cell.reset());
    return Visible.of(new String(cell.array(), 0, cell.size(), UTF_8));
  }

  private String line(List<String> texts, String between) {
    StringJoiner line = new StringJoiner(between);
    for (int i = 0; i < widths.length; i++) {
      String text = texts.get(i);
      String room = " ".repeat(Math.max(0, widths[i] - Visible.width(text)));
      line.add(cells.columns().get(i).type().kind().isNumeric() ? room + text : text + room);
    }
    return line.toString().stripTrailing() + "\n";
  }
}
