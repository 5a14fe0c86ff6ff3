package io.ksqlnode.streams.aggregate;

import io.ksqlnode.streams.flow.Cache;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.Operator;
import io.ksqlnode.streams.flow.TaskContext;

/** Aggregates without windows. A group stays for ever. */
final class PlainAggregator extends GroupAggregator {
  PlainAggregator(Layout layout, TaskContext context, Operator next) {
    super(layout, context, next);
  }

  @Override
  public void accept(Event event) {
    Cache.Entry<Group> entry = entry(cache.key(), event);
    if (entry != null) {
      add(entry, event, partialOf(event));
      makeRoom();
    }
  }

  @Override
  void settle(Cache.Entry<Group> entry, Group group) {
    results.key(entry.key(), 1).emit(group);
  }

  @Override
  long close(long clock) {
    return clock;
  }
}
