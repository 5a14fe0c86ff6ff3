package io.ksqlnode.streams.aggregate;

/** One session of a key. It ends at the time of its group. */
final class Session {
  /** The sequence of the row that began it, which names its DISTINCT values. */
  final long number;

  final Group group;
  long start;

  /** The output holds a row with these bounds. */
  boolean published;

  /** It has had a row since it was last emitted. */
  boolean changed;

  Session(long number, long start, Group group) {
    this.number = number;
    this.start = start;
    this.group = group;
  }

  long end() {
    return group.time;
  }

  int weight() {
    return 40 + group.weight();
  }
}
