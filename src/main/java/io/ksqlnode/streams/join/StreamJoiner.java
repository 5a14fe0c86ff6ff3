package io.ksqlnode.streams.join;

import static io.ksqlnode.streams.join.Layout.LEFT;
import static io.ksqlnode.streams.join.Layout.RIGHT;

import io.ksqlnode.plan.node.Join;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.Operator;
import io.ksqlnode.streams.flow.Progress;
import io.ksqlnode.streams.flow.Reason;
import io.ksqlnode.streams.flow.TaskContext;
import java.util.List;

/** Joins two streams: each row meets the other side's recent rows, and is kept for later ones. */
final class StreamJoiner implements Operator {
  private final Input[] inputs;
  private final Horizons horizons;
  private final RecentRows recent;
  private final UnmatchedRows unmatched;
  private final JoinedRow joined;
  private final Operator next;
  private final boolean eager;

  /** For each side, a row that is read back when its window closes. */
  private final Event[] closing;

  StreamJoiner(Layout layout, Join.StreamStream window, TaskContext context, Operator next) {
    Join join = layout.join();
    inputs = layout.inputs(context);
    horizons = new Horizons(join.role(), window, context);
    recent = new RecentRows(join.role(), horizons.retention(), inputs, context);
    unmatched = new UnmatchedRows(context.store(join.role()));
    joined = new JoinedRow(layout, inputs, context);
    eager = window.eager();
    closing =
        join.inputs().stream()
            .map(node -> new Event(node.shape().columns().size()))
            .toArray(Event[]::new);
    this.next = next;
  }

  @Override
  public void accept(Event event) {
    if (event.deleted) {
      return;
    }
    int side = event.side;
    horizons.raise(side, event.time);
    closeWindows(event);
    if (inputs[side].key().hasNull(event.row)) {
      emitAlone(event);
      return;
    }
    if (horizons.isLate(side, event.time)) {
      inputs[side].report(Reason.LATE, event, "the row's join window has closed; see GRACE PERIOD");
    }
    boolean matched = emitPairs(event);
    StoredRow stored = event.time >= horizons.oldestKept(side) ? recent.add(event) : null;
    if (!matched && inputs[side].isOuter()) {
      long closes = horizons.closes(side, event.time);
      if (eager || stored == null || closes < horizons.now()) {
        emitAlone(event);
      } else {
        unmatched.add(closes, side, stored);
      }
    }
  }

  /** An unmatched row comes long after its time, so whatever is downstream must wait for it. */
  @Override
  public void advance(Progress progress) {
    long clock = progress.clock();
    for (int side = LEFT; side <= RIGHT && !eager; side++) {
      if (inputs[side].isOuter()) {
        clock = Math.min(clock, horizons.oldestOpen(side));
      }
    }
    next.advance(progress.withClock(clock));
  }

  @Override
  public void flush() {
    unmatched.flush();
    recent.freeBefore(Math.min(horizons.oldestKept(LEFT), horizons.oldestKept(RIGHT)));
  }

  @Override
  public long heldBytes() {
    return unmatched.heldBytes();
  }

  /** Returns whether there were any. */
  private boolean emitPairs(Event event) {
    int other = Layout.other(event.side);
    boolean matched = false;
    for (StoredRow partner : partners(event, horizons.oldestKept(other))) {
      long time = combine(event, partner);
      if (joined.matches(event, time)) {
        Event pair = joined.pair(event, time);
        pair.replayed &= partner.replayed();
        next.accept(pair);
        matched = true;
      }
    }
    return matched;
  }

  private void emitAlone(Event event) {
    if (inputs[event.side].isOuter()) {
      joined.set(event.side, event.row);
      next.accept(joined.alone(event.side, event, event.time));
    }
  }

  /**
   * Emits the outer rows that can no longer be matched. Looking for their partners once more spares
   * stored rows a mark, and so from ever being written again.
   */
  private void closeWindows(Event cause) {
    while (unmatched.hasClosed(horizons.now())) {
      UnmatchedRows.Waiting waiting = unmatched.remove();
      Event event = closing[waiting.side()];
      inputs[waiting.side()].read(waiting.row(), event.row, 0);
      event.side = waiting.side();
      event.time = waiting.row().time();
      event.replayed = waiting.row().replayed() && cause.replayed;
      if (partners(event, 0).stream()
          .noneMatch(row -> joined.matchesAgain(event, combine(event, row)))) {
        emitAlone(event);
      }
    }
  }

  private List<StoredRow> partners(Event event, long oldest) {
    long from = Math.max(oldest, horizons.firstPartner(event.side, event.time));
    return recent.partners(event, from, horizons.lastPartner(event.side, event.time));
  }

  /** Sets both sides of the result, and returns its time. */
  private long combine(Event event, StoredRow partner) {
    joined.set(event.side, event.row);
    joined.set(Layout.other(event.side), partner);
    return Math.max(event.time, partner.time());
  }
}
