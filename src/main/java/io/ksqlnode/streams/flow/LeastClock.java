package io.ksqlnode.streams.flow;

import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Joins the lanes of an exchange's senders: rows pass as they come, under the least of the clocks.
 *
 * <p>A sender that was caught up and stood still from one of its heartbeats to the next is idle.
 * Its clock is raised to where the fastest stood at the first of the two, and no further: a backlog
 * that has come since may hold rows of its own.
 */
final class LeastClock {
  private final Operator next;
  private final List<Sender> senders;

  LeastClock(int count, Operator next) {
    this.next = next;
    senders = Stream.generate(Sender::new).limit(count).toList();
  }

  List<? extends Operator> lanes() {
    return senders;
  }

  private final class Sender implements Operator {
    private Progress last = Progress.START;
    private long clock = Progress.NEVER;
    private long ownAtBeat = Progress.NEVER;
    private long greatestAtBeat = Progress.NEVER;

    @Override
    public void accept(Event event) {
      next.accept(event);
    }

    @Override
    public void advance(Progress progress) {
      last = progress;
      clock = Math.max(clock, progress.clock());
      if (progress.beat()) {
        if (progress.caughtUp() && progress.clock() == ownAtBeat) {
          clock = Math.max(clock, greatestAtBeat);
        }
        ownAtBeat = progress.clock();
        greatestAtBeat = clocks().max().orElseThrow();
      }
      next.advance(
          new Progress(
              clocks().min().orElseThrow(),
              senders.stream().allMatch(sender -> sender.last.caughtUp()),
              progress.beat() && this == senders.get(0)));
    }

    private LongStream clocks() {
      return senders.stream().mapToLong(sender -> sender.clock);
    }
  }
}
