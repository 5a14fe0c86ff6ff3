package io.ksqlnode.node;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.ThreadFactory;
import org.slf4j.LoggerFactory;

/** Makes the node's own threads, and waits for them. */
final class Threads {
  /** Work that an interrupt ends. */
  @FunctionalInterface
  interface Job {
    void run() throws InterruptedException;
  }

  private Threads() {}

  static ThreadFactory named(String job) {
    return task -> new Thread(task, "ksql-node-" + job);
  }

  static Thread start(String name, Job job) {
    Runnable task =
        () -> {
          try {
            job.run();
          } catch (InterruptedException told) {
            LoggerFactory.getLogger(Threads.class).debug("{} has ended", name);
          }
        };
    Thread thread = named(name).newThread(task);
    thread.start();
    return thread;
  }

  /** Whether all have ended by the deadline. An interrupt ends the wait. */
  static boolean awaitEnd(List<Thread> threads, Instant deadline) {
    try {
      for (Thread thread : threads) {
        thread.join(Math.max(1, Duration.between(Instant.now(), deadline).toMillis()));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return threads.stream().noneMatch(Thread::isAlive);
  }
}
