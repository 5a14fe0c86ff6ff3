package io.ksqlnode.streams.aggregate;

import io.ksqlnode.streams.flow.Cache;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.Operator;
import io.ksqlnode.streams.flow.TaskContext;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.ByteSource;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** An aggregator whose entries are single groups, and whose input may be partial aggregates. */
abstract class GroupAggregator extends Aggregator<Group> {
  final GroupForm form;

  private final boolean combined;
  private final int payload;

  GroupAggregator(Layout layout, TaskContext context, Operator next) {
    super(layout, new GroupForm(layout.node()), context, next);
    form = new GroupForm(layout.node());
    combined = layout.isCombined();
    payload = layout.payload();
  }

  @Override
  final List<ToLongFunction<Group>> steps() {
    return List.of(group -> group.time, group -> group.accumulators.length, Group::weight);
  }

  /** The partial aggregate that an event holds, or null if it is a row. */
  final @Nullable Group partialOf(Event event) {
    if (!combined) {
      return null;
    }
    Group partial = form.read(new ByteSource((Blob) event.row.getObject(payload)));
    partial.headers = event.headers;
    return partial;
  }

  final void add(Cache.Entry<Group> entry, Event event, @Nullable Group partial) {
    Group group = entry.value();
    if (group == null) {
      group = form.empty();
    }
    reporter.about(event);
    if (partial == null) {
      calls.add(group, reporter);
      distinct.add(group, entry.key(), DistinctValues.NO_SESSION, reporter);
    } else {
      calls.merge(group, partial, reporter);
    }
    cache.put(entry, group);
  }
}
