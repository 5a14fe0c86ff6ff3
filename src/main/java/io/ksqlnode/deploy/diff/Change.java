package io.ksqlnode.deploy.diff;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a deploy does with one query.
 *
 * @param deployed the revision that is recorded, or 0
 * @param revision the one in the files, or 0
 * @param reasons what differs, or why it is refused
 * @param fix what to do about a breaking change
 */
public record Change(
    String query,
    Kind kind,
    int deployed,
    int revision,
    List<String> reasons,
    @Nullable String fix) {

  /** The classes of change. */
  public enum Kind {
    UNCHANGED,
    ADDED,
    REMOVED,
    IN_PLACE,
    REBUILD,
    BREAKING;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  /** The same change, refused. */
  public Change refused(Problem problem) {
    List<String> all = Stream.concat(reasons.stream(), Stream.of(problem.reason())).toList();
    return new Change(query, Kind.BREAKING, deployed, revision, all, problem.fix());
  }
}
