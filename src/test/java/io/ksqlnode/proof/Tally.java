package io.ksqlnode.proof;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** How a sink's rows differ from the right answer, in which no row stands twice. */
record Tally(int expected, int lost, int repeated, int wrong) {
  static Tally ofStream(List<String> expected, List<String> written) {
    Set<String> distinct = new HashSet<>(written);
    return of(expected, distinct, written.size() - distinct.size());
  }

  /**
   * For updates of the form {@code item,window,count,sum}. The last of each window is its answer,
   * and one that does not raise the count is repeated.
   */
  static Tally ofCounts(List<String> expected, List<String> updates) {
    Map<String, String> last = new HashMap<>();
    int repeated = 0;
    for (String update : updates) {
      String[] fields = update.split(",");
      String before = last.put(fields[0] + "," + fields[1], update);
      if (before != null && Long.parseLong(before.split(",")[2]) >= Long.parseLong(fields[2])) {
        repeated++;
      }
    }
    return of(expected, new HashSet<>(last.values()), repeated);
  }

  private static Tally of(List<String> expected, Set<String> written, int repeated) {
    int found = (int) expected.stream().filter(written::contains).count();
    return new Tally(expected.size(), expected.size() - found, repeated, written.size() - found);
  }

  boolean isExact() {
    return expected > 0 && lost == 0 && repeated == 0 && wrong == 0;
  }

  @Override
  public String toString() {
    return "%d rows expected, %d lost, %d repeated, %d wrong"
        .formatted(expected, lost, repeated, wrong);
  }
}
