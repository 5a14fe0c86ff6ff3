package io.ksqlnode.streams.flow;

/**
 * One step of a task, used by one thread. It is thrown away when a transaction aborts, so it may
 * keep on the heap whatever it can load from its store again.
 */
public interface Operator {
  /** Takes a row, and leaves the event as it is. */
  void accept(Event event);

  /** Learns how far the input has come, and tells the next operator. */
  void advance(Progress progress);

  /**
   * Emits what it has held back, and puts what must last in its store or caches. The task calls
   * this on each operator, upstream first, before each commit and when memory is short.
   */
  default void flush() {}

  /** About how much heap it holds outside caches, all of which a flush frees. */
  default long heldBytes() {
    return 0;
  }

  /** Makes the operator of one task. */
  @FunctionalInterface
  interface Factory {
    Operator open(TaskContext context, Operator next);
  }

  /** What follows the last operator. */
  Operator END =
      new Operator() {
        @Override
        public void accept(Event event) {}

        @Override
        public void advance(Progress progress) {}
      };
}
