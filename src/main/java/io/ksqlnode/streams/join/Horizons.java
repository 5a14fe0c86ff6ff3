package io.ksqlnode.streams.join;

import io.ksqlnode.plan.node.Join;
import io.ksqlnode.streams.flow.Clock;
import io.ksqlnode.streams.flow.TaskContext;

/** The clocks of a join of two streams, and what follows from them. Nothing here overflows. */
final class Horizons {
  private final Clock[] clocks;

  /** For each side, how long after a row its last partner may come. */
  private final long[] reach;

  private final long grace;
  private final long retention;

  Horizons(String role, Join.StreamStream window, TaskContext context) {
    clocks = new Clock[] {context.clock(role + ".left"), context.clock(role + ".right")};
    reach = new long[] {window.after(), window.before()};
    grace = window.grace();
    retention = plus(plus(window.before(), window.after()), grace);
  }

  /** The whole window and its grace. */
  long retention() {
    return retention;
  }

  void raise(int side, long time) {
    clocks[side].raise(time);
  }

  long now() {
    return Math.max(clocks[Layout.LEFT].time(), clocks[Layout.RIGHT].time());
  }

  /**
   * A side's rows are kept by its own clock, as Kafka Streams keeps them. If that stands still, the
   * other's frees them after twice as long.
   */
  long oldestKept(int side) {
    return minus(Math.max(clocks[side].time(), minus(now(), retention)), retention);
  }

  /** Whether a row may miss a match: it is too old to keep, or some of its partners would be. */
  boolean isLate(int side, long time) {
    return time < oldestKept(side) || firstPartner(side, time) < oldestKept(Layout.other(side));
  }

  long firstPartner(int side, long time) {
    return minus(time, reach[Layout.other(side)]);
  }

  /** The latest time of a partner that can have come so far. */
  long lastPartner(int side, long time) {
    return Math.min(plus(time, reach[side]), clocks[Layout.other(side)].time());
  }

  /** A row's window has closed once {@link #now} is past this. */
  long closes(int side, long time) {
    return plus(plus(time, reach[side]), grace);
  }

  /** The time of the oldest row whose window is open. */
  long oldestOpen(int side) {
    return minus(minus(now(), grace), reach[side]);
  }

  private static long plus(long time, long span) {
    return time + Math.min(span, Long.MAX_VALUE - time);
  }

  private static long minus(long time, long span) {
    return time < span ? 0 : time - span;
  }
}
