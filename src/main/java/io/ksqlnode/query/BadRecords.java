package io.ksqlnode.query;

import io.ksqlnode.query.output.Output;
import io.ksqlnode.streams.flow.DeadLetters;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.Reason;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Counts what a persistent query would make dead letters of, and says so on standard error. */
final class BadRecords implements DeadLetters {
  private final List<String> topics;
  private final Output output;
  private final Map<Reason, Long> counts = new EnumMap<>(Reason.class);

  /** The topics are in the order in which events number them. */
  BadRecords(List<String> topics, Output output) {
    this.topics = topics;
    this.output = output;
  }

  @Override
  public void report(Reason reason, Event event, String error) {
    if (counts.merge(reason, 1L, Long::sum) == 1) {
      String place = event.place(topics);
      output.remark("warning: " + place + " is a bad record (" + reason + "): " + error);
    }
  }

  void summarise() {
    if (!counts.isEmpty()) {
      StringJoiner line = new StringJoiner(", ", "Bad records: ", "");
      counts.forEach((reason, count) -> line.add(count + " " + reason));
      output.remark(line.toString());
    }
  }
}
