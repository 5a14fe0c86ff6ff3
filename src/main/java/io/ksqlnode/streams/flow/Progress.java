package io.ksqlnode.streams.flow;

/**
 * How far an input has come. It follows the rows that it speaks of.
 *
 * @param clock the event time that has been reached. Behind an exchange it is the least of the
 *     senders' clocks. Behind a windowed aggregate, no window that ends before it changes again
 * @param caughtUp the input holds nothing more for now
 * @param beat a heartbeat: one comes every few seconds, with or without rows
 */
public record Progress(long clock, boolean caughtUp, boolean beat) {
  /** The clock of an input that has had no row. */
  public static final long NEVER = -1;

  /** Where every input starts. */
  public static final Progress START = new Progress(NEVER, false, false);

  public Progress withClock(long other) {
    return new Progress(other, caughtUp, beat);
  }
}
