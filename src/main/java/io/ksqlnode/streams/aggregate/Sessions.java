package io.ksqlnode.streams.aggregate;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * The sessions of one key. The recent ones are here, so that a row needs one look-up, and the older
 * ones lie in numbered pages, so that a commit does not write them again.
 */
final class Sessions {
  static final long NONE = Long.MAX_VALUE;

  /** The bounds of a row that the output still holds, but that is no longer a session's. */
  record Bounds(long start, long end) {}

  /** In the order of their ends, which are all later than those in pages. */
  final List<Session> recent = new ArrayList<>(2);

  final List<Bounds> retired = new ArrayList<>(0);

  /** How many rows the key has had. */
  long rows;

  /** The pages are those from the first up to the next, the oldest first. */
  long firstPage;

  long nextPage;

  /** The latest end in a page, if there is a page. */
  long pagedEnd;

  /** The time of the key's timer, before which no session ends. */
  long timer = NONE;

  /** The sum of the weights of the recent sessions. */
  int weight;

  boolean hasPages() {
    return firstPage < nextPage;
  }

  /** Moves to a list each recent session that ends from one time on and starts up to another. */
  void take(long earliestEnd, long latestStart, List<Session> taken) {
    int at = recent.size();
    while (at > 0 && recent.get(at - 1).end() >= earliestEnd) {
      at--;
    }
    while (at < recent.size()) {
      if (recent.get(at).start <= latestStart) {
        weight -= recent.get(at).weight();
        taken.add(recent.remove(at));
      } else {
        at++;
      }
    }
  }

  void removeOldest(int count) {
    List<Session> oldest = recent.subList(0, count);
    oldest.forEach(session -> weight -= session.weight());
    oldest.clear();
  }

  void addOldest(Collection<Session> oldest) {
    oldest.forEach(session -> weight += session.weight());
    recent.addAll(0, oldest);
  }

  void insert(Session session) {
    int at = recent.size();
    while (at > 0 && recent.get(at - 1).end() > session.end()) {
      at--;
    }
    recent.add(at, session);
    weight += session.weight();
  }
}
