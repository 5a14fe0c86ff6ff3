package io.ksqlnode.streams.aggregate;

import io.ksqlnode.streams.flow.Clock;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.TaskContext;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The greatest event time that has reached an operator from each source partition. */
final class SourceClocks {
  private final String role;
  private final TaskContext context;
  private final Clock greatest;
  private final Map<Long, Clock> clocks = new HashMap<>();
  private long currentOrigin;
  private @Nullable Clock current;

  SourceClocks(String role, TaskContext context) {
    this.role = role;
    this.context = context;
    greatest = context.clock(role);
  }

  /** Moves the clock of the event's partition up to its time, and gives that clock's time. */
  long raise(Event event) {
    int partition = event.source == Event.NO_SOURCE ? 0 : event.partition;
    long origin = (long) event.source << Integer.SIZE | partition;
    if (current == null || origin != currentOrigin) {
      currentOrigin = origin;
      current =
          clocks.computeIfAbsent(
              origin, unused -> context.clock(role + "." + event.source + "." + partition));
    }
    current.raise(event.time);
    greatest.raise(event.time);
    return current.time();
  }

  long greatest() {
    return greatest.time();
  }
}
