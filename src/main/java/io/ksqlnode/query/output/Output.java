package io.ksqlnode.query.output;

import io.ksqlnode.type.Field;
import java.io.PrintWriter;
import java.util.List;
import java.util.Set;

/** Where an answer goes: rows to standard output, and remarks to standard error. */
public final class Output {
  private final PrintWriter out;
  private final PrintWriter err;
  private final Style style;
  private final boolean terminal;
  private boolean used;

  public Output(PrintWriter out, PrintWriter err, Style style, boolean terminal) {
    this.out = out;
    this.err = err;
    this.style = style;
    this.terminal = terminal;
  }

  public Style style() {
    return style;
  }

  /** A printer of a row's columns from {@code first} on. */
  public Printer printer(List<Field> columns, int first) {
    return printer(columns, first, Set.of());
  }

  /**
   * As {@link #printer(List, int)}.
   *
   * @param documents the STRING columns that, in the style JSON, hold JSON to print as it is
   */
  public Printer printer(List<Field> columns, int first, Set<Field> documents) {
    if (used && style != Style.JSON) {
      write("\n");
    }
    used = true;
    return switch (style) {
      case TABLE -> new AlignedTable(new Cells(columns, first), this);
      case JSON -> new JsonLines(columns, first, documents, new Buffer(this));
      case CSV -> new Csv(new Cells(columns, first), terminal, new Buffer(this));
    };
  }

  /** Prints a text that is no table. */
  public void text(String text) {
    text.lines().forEach(line -> write(Visible.of(line) + "\n"));
  }

  public void remark(String text) {
    err.println(Visible.of(text));
  }

  /** Tells a person who is watching that the answer has no end. */
  public void announceFollowing() {
    if (terminal) {
      remark("Following. Ctrl-C stops.");
    }
  }

  void write(String text) {
    out.write(text);
    if (out.checkError() || Thread.currentThread().isInterrupted()) {
      throw new ClosedOutputException();
    }
  }
}
