package io.ksqlnode.streams.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs a {@link Flow.Merge}. Each source partition or sender has a lane. The earliest waiting row
 * goes on once no other lane can still bring an earlier one: each is caught up, or past its time.
 * Replayed rows go before all others, so that state is warm when the first new row meets it.
 */
final class Merger {
  private final Flow.Merge merge;
  private final TaskContext context;
  private final boolean replays;
  private final Operator next;

  /** In order of precedence at equal times. */
  private final List<Lane> lanes = new ArrayList<>();

  private final List<Side> sides;
  private long clock = Progress.NEVER;

  /** What the lanes of one input share. */
  private static final class Side {
    /** Its exchange holds more, so a sender that was caught up may have sent rows since. */
    boolean behind;

    long greatest = Progress.NEVER;
  }

  Merger(Flow.Merge merge, TaskContext context, boolean replays, Operator next) {
    this.replays = replays;
    this.merge = merge;
    this.context = context;
    this.next = next;
    sides = Stream.generate(Side::new).limit(merge.sides().size()).toList();
  }

  /** Adds a lane, ahead of those that there are. */
  Operator lane(int side, int sender) {
    Flow.Merge.Side input = merge.sides().get(side);
    WaitingRows waiting = new WaitingRows(context, merge.store(), side, sender, input.columns());
    lanes.add(0, new Lane(side, input.preload(), waiting));
    return lanes.get(0);
  }

  /** Learns whether a side's exchange has records that are still to be read. */
  void setBehind(int side, boolean behind) {
    sides.get(side).behind = behind;
    advance(false);
  }

  private void advance(boolean beat) {
    boolean all = release() && lanes.stream().allMatch(lane -> lane.caughtUp && !lane.input.behind);
    next.advance(new Progress(clock, all, beat));
  }

  /** The lane whose next row comes first, whether or not that row is here yet. */
  private Lane earliest() {
    Lane earliest = lanes.get(0);
    long time = earliest.nextTime();
    for (int i = 1; i < lanes.size(); i++) {
      long other = lanes.get(i).nextTime();
      if (other < time) {
        earliest = lanes.get(i);
        time = other;
      }
    }
    return earliest;
  }

  /** Says whether every row that could go has gone. */
  private boolean release() {
    for (Lane lane = earliest(); lane.waiting.peek() != null; lane = earliest()) {
      if (!context.turn().take()) {
        return false;
      }
      lane.emit(lane.waiting.remove());
    }
    return true;
  }

  private final class Lane implements Operator {
    private final int side;
    private final Side input;
    private final WaitingRows waiting;
    private boolean preloading;
    private boolean replaying = replays;
    private boolean caughtUp;
    private long reached = Progress.NEVER;

    Lane(int side, boolean preloading, WaitingRows waiting) {
      this.side = side;
      input = sides.get(side);
      this.preloading = preloading;
      this.waiting = waiting;
    }

    long nextTime() {
      if (preloading) {
        return Long.MIN_VALUE;
      }
      Event head = waiting.peek();
      if (head != null) {
        // Below the time of a lane that is caught up, or a row at the end of time would never go.
        return rank(Math.min(head.time, Long.MAX_VALUE - 1), head.replayed);
      }
      if (!caughtUp) {
        return rank(reached, replaying);
      }
      // What it has sent since lies behind all that has been read, and holds back only other sides.
      return input.behind ? Math.min(input.greatest, Long.MAX_VALUE - 1) + 1 : Long.MAX_VALUE;
    }

    private static long rank(long time, boolean replayed) {
      return replayed ? time - Long.MAX_VALUE : time;
    }

    @Override
    public void accept(Event event) {
      caughtUp = false;
      reached = event.time;
      input.greatest = Math.max(input.greatest, event.time);
      replaying = event.replayed;
      if (waiting.peek() == null && (preloading || earliest() == this)) {
        emit(event);
      } else {
        waiting.add(event);
        context.turn().extend();
        release();
      }
    }

    void emit(Event event) {
      event.side = side;
      clock = Math.max(clock, event.time);
      next.accept(event);
    }

    @Override
    public void advance(Progress progress) {
      caughtUp = progress.caughtUp();
      preloading &= !caughtUp;
      replaying &= !caughtUp;
      reached = Math.max(reached, progress.clock());
      Merger.this.advance(progress.beat() && this == lanes.get(0));
    }

    @Override
    public void flush() {
      waiting.flush();
    }

    @Override
    public long heldBytes() {
      return waiting.heldBytes();
    }
  }
}
