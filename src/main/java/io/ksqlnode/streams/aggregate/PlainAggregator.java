package io.ksqlnode.streams.aggregate;

import io.ksqlnode.plan.node.Aggregate;
import io.ksqlnode.streams.flow.Cache;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.Operator;
import io.ksqlnode.streams.flow.TaskContext;
import org.jspecify.annotations.Nullable;

/** Aggregates without windows. A group stays for ever. */
final class PlainAggregator extends GroupAggregator {
  private final boolean showsRetractions;
  private Cache.@Nullable Entry<Group> retracted;

  PlainAggregator(Layout layout, TaskContext context, Operator next) {
    super(layout, context, next);
    showsRetractions = layout.node().emit() == Aggregate.Emit.CHANGES_AND_RETRACTIONS;
  }

  @Override
  public void accept(Event event) {
    Cache.Entry<Group> entry = entry(cache.key(), event);
    if (entry != null) {
      if (showsRetractions) {
        showRetraction(entry, event);
      }
      add(entry, event, partialOf(event));
      makeRoom();
    }
  }

  /** Like any update on the way to a result, this is left out once changes pile up in a commit. */
  private void showRetraction(Cache.Entry<Group> entry, Event event) {
    Group group = entry.value();
    if (!event.deleted && entry.equals(retracted) && group != null && cache.changes().size() == 1) {
      settle(entry, group);
    }
    retracted = event.deleted ? entry : null;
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
