package io.ksqlnode.node;

/** What a query is doing on this node. */
public enum QueryState {
  /** It cannot start or go on yet, and its status says what it waits for. */
  WAITING,
  /** It is joining its group. */
  STARTING,
  /** Its partitions are being shared out anew among the nodes. */
  REBALANCING,
  /** It is reading its state back from Kafka. */
  RESTORING,
  RUNNING,
  /** It failed, and will be started again after a pause. */
  FAILED,
  /** The files declare it, and PAUSE it. */
  PAUSED,
  /** Another node has deployed a higher revision of it. */
  SUPERSEDED,
  /** The node has been closed. */
  STOPPED
}
