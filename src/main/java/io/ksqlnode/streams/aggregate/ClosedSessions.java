package io.ksqlnode.streams.aggregate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Emits the final results of sessions, sorted by their ends as far as a little heap allows. */
final class ClosedSessions {
  private static final int MAX_BYTES = 4 << 20;

  private final Results results;
  private final List<Closed> closed = new ArrayList<>();
  private long bytes;

  private record Closed(byte[] key, Session session) {}

  ClosedSessions(Results results) {
    this.results = results;
  }

  void add(byte[] key, Session session) {
    closed.add(new Closed(key, session));
    bytes += key.length + session.weight();
    if (bytes > MAX_BYTES) {
      emit();
    }
  }

  void emit() {
    closed.sort(
        Comparator.comparingLong((Closed each) -> each.session().end())
            .thenComparing(Closed::key, Arrays::compareUnsigned));
    for (Closed each : closed) {
      Session session = each.session();
      results.key(each.key(), 1).window(session.start, session.end()).emit(session.group);
    }
    closed.clear();
    bytes = 0;
  }
}
