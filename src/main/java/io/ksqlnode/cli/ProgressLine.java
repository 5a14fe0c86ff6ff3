package io.ksqlnode.cli;

import java.io.PrintWriter;
import java.util.Locale;

/** Counts records on standard error: in place on a terminal, and now and then in a log. */
final class ProgressLine {
  private static final int UPDATES_PER_LOG_LINE = 5;

  private final PrintWriter err;
  private final boolean terminal;
  private long start;
  private int updates;

  ProgressLine(PrintWriter err, boolean terminal) {
    this.err = err;
    this.terminal = terminal;
  }

  /** The first call starts the clock. */
  void update(long records) {
    if (updates == 0) {
      start = System.nanoTime();
    } else if (terminal || updates % UPDATES_PER_LOG_LINE == 0) {
      print(records, terminal ? "\r" : "\n");
    }
    updates++;
  }

  void finish(long records) {
    if (records > 0) {
      print(records, "\n");
    }
  }

  private void print(long records, String end) {
    double seconds = (System.nanoTime() - start) / 1e9;
    err.print(
        String.format(
            Locale.ROOT,
            "Wrote %,d records in %.1f s (%,.0f a second)",
            records,
            seconds,
            records / seconds));
    err.print(terminal ? "\033[K" + end : end);
    err.flush();
  }
}
