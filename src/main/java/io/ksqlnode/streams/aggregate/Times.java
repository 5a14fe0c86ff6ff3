package io.ksqlnode.streams.aggregate;

import io.ksqlnode.plan.node.Windowing;
import io.ksqlnode.streams.flow.Progress;

/** Arithmetic on event times and windows that never overflows. */
final class Times {
  /** What a late row's dead letter says. */
  static final String LATE = "a window of the row has closed; see GRACE PERIOD";

  private Times() {}

  /**
   * The time that lies a span before a clock's, or {@link Progress#NEVER} if that is before 1970.
   */
  static long before(long clock, long span) {
    return clock < span ? Progress.NEVER : clock - span;
  }

  /** The first start of a tumbling or hopping window that is later than a time. */
  static long startAfter(long time, Windowing window) {
    return time < 0 ? 0 : lastStart(time, window) + window.advance();
  }

  /** The start of the last window that holds a time. */
  static long lastStart(long time, Windowing window) {
    return time - time % window.advance();
  }

  static long end(long start, Windowing window) {
    return start + Math.min(window.size(), Long.MAX_VALUE - start);
  }
}
