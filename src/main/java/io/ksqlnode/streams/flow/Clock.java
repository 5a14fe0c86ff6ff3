package io.ksqlnode.streams.flow;

/** A time that only rises, and is committed with the task's offsets. It needs no store. */
public final class Clock {
  private long time;

  Clock(long time) {
    this.time = time;
  }

  /** The time, which starts at {@link Progress#NEVER}. */
  public long time() {
    return time;
  }

  public void raise(long to) {
    time = Math.max(time, to);
  }
}
