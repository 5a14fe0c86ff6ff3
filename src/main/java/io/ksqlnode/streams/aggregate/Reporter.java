package io.ksqlnode.streams.aggregate;

import io.ksqlnode.function.aggregate.Accumulator;
import io.ksqlnode.streams.flow.DeadLetters;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.Reason;
import io.ksqlnode.streams.flow.TaskContext;

/** The context of accumulators. What they report becomes a dead letter for the current event. */
final class Reporter implements Accumulator.Context {
  private final DeadLetters deadLetters;
  private Event event = new Event(0);
  private long sequence;

  Reporter(DeadLetters deadLetters) {
    this.deadLetters = deadLetters;
  }

  Reporter about(Event current) {
    return about(current, 0);
  }

  Reporter about(Event current, long currentSequence) {
    event = current;
    sequence = currentSequence;
    return this;
  }

  Event event() {
    return event;
  }

  void report(Reason reason, String message) {
    deadLetters.report(reason, event, message);
  }

  @Override
  public long sequence() {
    return sequence;
  }

  @Override
  public int maxBytes() {
    return TaskContext.MAX_STATE_BYTES;
  }

  @Override
  public void limit(String message) {
    report(Reason.LIMIT, message);
  }

  @Override
  public void failed(String message) {
    report(Reason.EXPRESSION, message);
  }
}
