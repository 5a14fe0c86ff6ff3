package io.ksqlnode.plan.select;

import static io.ksqlnode.plan.select.Mistakes.refusal;

import io.ksqlnode.plan.node.Aggregate;
import io.ksqlnode.plan.node.KeyWindow;
import io.ksqlnode.plan.node.Windowing;
import io.ksqlnode.sql.tree.Window;
import java.time.Duration;

/** Checks a WINDOW clause, and fills in what it leaves out. */
final class Windows {
  private static final long DAY = Duration.ofDays(1).toMillis();

  private Windows() {}

  /** As in ksqlDB, a window without a GRACE PERIOD takes rows until a day after its start. */
  static long defaultGrace(long size) {
    return Math.max(DAY - size, 0);
  }

  static Windowing of(Window window, Aggregate.Emit emit) {
    long size = window.size().toMillis();
    long advance = window.advance().toMillis();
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
    long kept = window.retention() == null ? Long.MAX_VALUE : window.retention().toMillis();
    long unstated = emit == Aggregate.Emit.FINAL ? 0 : defaultGrace(size);
    long grace =
        window.grace() == null ? Math.min(unstated, kept - size) : window.grace().toMillis();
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
