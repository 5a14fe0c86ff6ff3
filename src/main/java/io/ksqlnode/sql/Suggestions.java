package io.ksqlnode.sql;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the name that a misspelt one probably means. */
public final class Suggestions {
  private static final int MAX_EDITS = 3;

  private Suggestions() {}

  /** A hint such as {@code did you mean USER_ID?}, or null if no candidate is close. */
  public static @Nullable String didYouMean(String name, Collection<String> candidates) {
    return nearest(name, candidates).map(near -> "did you mean " + near + "?").orElse(null);
  }

  /** The closest candidate whatever its case, if about two thirds of the name match it. */
  public static Optional<String> nearest(String name, Collection<String> candidates) {
    String wanted = name.toUpperCase(Locale.ROOT);
    int fewest = Math.min(MAX_EDITS, Math.max(1, name.length() / 3)) + 1;
    String best = null;
    for (String candidate : candidates) {
      if (Math.abs(candidate.length() - wanted.length()) < fewest) {
        int edits = edits(wanted, candidate.toUpperCase(Locale.ROOT));
        if (edits < fewest) {
          fewest = edits;
          best = candidate;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  /** Insertions, deletions, replacements and swaps of neighbours. */
  private static int edits(String from, String to) {
    int[][] rows = new int[3][to.length() + 1];
    for (int i = 0; i <= from.length(); i++) {
      int[] row = rows[i % 3];
      int[] above = rows[(i + 2) % 3];
      int[] twoAbove = rows[(i + 1) % 3];
      for (int j = 0; j <= to.length(); j++) {
        if (i == 0 || j == 0) {
          row[j] = i + j;
          continue;
        }
        int replace = above[j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        row[j] = Math.min(replace, Math.min(above[j], row[j - 1]) + 1);
        if (i > 1
            && j > 1
            && from.charAt(i - 1) == to.charAt(j - 2)
            && from.charAt(i - 2) == to.charAt(j - 1)) {
          row[j] = Math.min(row[j], twoAbove[j - 2] + 1);
        }
      }
    }
    return rows[from.length() % 3][to.length()];
  }
}
