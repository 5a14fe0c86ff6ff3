package io.ksqlnode.node;

import java.util.concurrent.ThreadFactory;

/** Makes the node's own threads. */
final class Threads {
  private Threads() {}

  static ThreadFactory named(String job) {
    return task -> new Thread(task, "ksql-node-" + job);
  }
}
