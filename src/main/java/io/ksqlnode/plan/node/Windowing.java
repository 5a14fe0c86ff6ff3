package io.ksqlnode.plan.node;

/**
 * How an aggregate groups rows by event time. All lengths are in milliseconds.
 *
 * @param size a window's length, or the gap that ends a session
 * @param advance the distance between the starts of two windows; the size, unless they hop
 * @param grace how long after its end a window still takes rows, with the default filled in
 * @param retention how long a window is kept from its start: at least its size and its grace
 */
public record Windowing(KeyWindow.Type type, long size, long advance, long grace, long retention) {
  /** The window as the result's key has it. */
  public KeyWindow ofKey() {
    return new KeyWindow(type, type == KeyWindow.Type.SESSION ? 0 : size);
  }
}
