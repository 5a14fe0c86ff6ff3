package io.ksqlnode.plan.select;

import static io.ksqlnode.plan.select.Mistakes.refusal;
import static io.ksqlnode.type.SqlType.DAY_MILLIS;

import io.ksqlnode.plan.node.Aggregate;
import io.ksqlnode.plan.node.KeyWindow;
import io.ksqlnode.plan.node.Windowing;
import io.ksqlnode.sql.tree.Window;
import java.time.Duration;

/** Checks a WINDOW clause, and fills in what it leaves out. */
final class Windows {

  private static final Duration FOREVER = Duration.ofDays(365L * 100_000);
  private static final int MAX_WINDOWS_PER_ROW = 100_000;

  private Windows() {}

  /** A length that is short enough to be added to others, and to a time, without overflow. */
  static long millis(Duration length) {
    return (length.compareTo(FOREVER) < 0 ? length : FOREVER).toMillis();
  }

  /** As in ksqlDB, a window without a GRACE PERIOD takes rows until a day after its start. */
  static long defaultGrace(long size) {
    return Math.max(DAY_MILLIS - size, 0);
  }

  static Windowing of(Window window, Aggregate.Emit emit) {
    long size = millis(window.size());
    long advance = millis(window.advance());
    if (size <= 0) {
      throw refusal(
          "invalid-window", "a window cannot be empty", window.span(), "use 1 MILLISECOND or more");
    }
    if (advance <= 0 || advance > size) {
      throw refusal(
          "invalid-window",
          "ADVANCE BY must be more than 0, and no more than SIZE",
          window.span(),
          "windows that advance by more than their size would leave rows out");
    }
    if (size / advance > MAX_WINDOWS_PER_ROW) {
      throw refusal(
          "invalid-window",
          "a row would be in more than " + MAX_WINDOWS_PER_ROW + " windows",
          window.span(),
          "raise ADVANCE BY");
    }
    long kept = window.retention() == null ? Long.MAX_VALUE : millis(window.retention());
    long unstated = emit == Aggregate.Emit.FINAL ? 0 : defaultGrace(size);
    long grace = window.grace() == null ? Math.min(unstated, kept - size) : millis(window.grace());
    if (grace < 0 || grace > kept - size) {
      throw refusal(
          "invalid-window",
          "RETENTION is less than the window's size and grace period together",
          window.span(),
          "raise RETENTION, or leave it out");
    }
    KeyWindow.Type type = KeyWindow.Type.valueOf(window.kind().name());
    return new Windowing(
        type, size, advance, grace, window.retention() == null ? size + grace : kept);
  }
}
