package io.ksqlnode.deploy.record;

/**
 * How far a revision has come in taking over.
 *
 * @param handOver for a stream, the first offsets whose results it writes
 * @param goal the source offsets at which it has caught up; while draining, how far the earlier
 *     revision is to read its tables
 * @param sweepBelow for a table, where its topic ended when it took over
 */
public record Course(Phase phase, Offsets handOver, Offsets goal, Offsets sweepBelow) {
  /** The steps of a rebuild. A first deploy starts at the last. */
  public enum Phase {
    /** Earlier revisions have yet to stop. */
    WAITING,
    /** A stream's earlier revision runs without its sources, to write the rows that it holds. */
    DRAINING,
    /** It runs, and has yet to reach its goal. */
    CATCHING_UP,
    /** A table is stopped, while the keys that no longer belong get tombstones. */
    SWEEPING,
    RUNNING
  }

  public static Course at(Phase phase) {
    return new Course(phase, Offsets.NONE, Offsets.NONE, Offsets.NONE);
  }

  public Course movedTo(Phase next) {
    return new Course(next, handOver, goal, sweepBelow);
  }

  /** Whether the revision has been given offsets, and so may have written rows. */
  public boolean hasStarted() {
    return phase != Phase.WAITING && phase != Phase.DRAINING;
  }
}
