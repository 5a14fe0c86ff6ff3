package io.ksqlnode.streams.kafka;

/**
 * What has become of the records that one task has sent, as its producer knows it. Streams does not
 * always act on that. When a commit fails during a shutdown, it still commits the stores. When one
 * task is closed dirty during a rebalance, it aborts what all have sent, and lets the others go on.
 */
final class Outcome {
  private boolean open;
  private boolean aborted;
  private boolean taskClosed;

  void sent() {
    open = true;
  }

  void committed() {
    open = false;
  }

  void aborted() {
    aborted = true;
  }

  void taskClosed() {
    taskClosed = true;
  }

  boolean isCommitted() {
    return !open && !aborted;
  }

  /** Whether the task runs on as if records that were aborted had been written. */
  boolean isMissed() {
    return aborted && !taskClosed;
  }
}
