package io.ksqlnode.streams.flow;

import io.ksqlnode.type.Field;
import java.util.List;

/** Where an operator reports the rows that it cannot handle. */
@FunctionalInterface
public interface DeadLetters {
  /** Reports an event, with an error that holds nothing from the record. */
  void report(Reason reason, Event event, String error);

  /** Makes the reporter for one operator of a task, whose events have these columns. */
  @FunctionalInterface
  interface Factory {
    DeadLetters open(Host host, List<Field> columns);
  }
}
