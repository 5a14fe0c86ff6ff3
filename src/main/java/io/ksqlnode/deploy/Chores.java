package io.ksqlnode.deploy;

import io.ksqlnode.settings.Secrets;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.errors.RetriableException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Work that a deployment repeats in the background. */
final class Chores {
  private static final Logger LOG = LoggerFactory.getLogger(Chores.class);
  private static final Duration FAILURE_PAUSE = Duration.ofSeconds(4);

  /** Several, so that a long sweep delays neither the record nor a restart. */
  private final ScheduledExecutorService threads =
      Executors.newScheduledThreadPool(4, Chores::thread);

  private final Secrets secrets;

  Chores(Secrets secrets) {
    this.secrets = secrets;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // attempt() lets nothing out.
  void repeat(Runnable task, Duration period) {
    long millis = period.toMillis();
    threads.scheduleWithFixedDelay(() -> attempt(task), millis, millis, TimeUnit.MILLISECONDS);
  }

  /** Whatever fails is tried again. The node already reports a broker that does not answer. */
  void attempt(Runnable task) {
    try {
      task.run();
    } catch (InterruptException | RetriableException | NotYetException passing) {
      LOG.debug("A step of the deploy will be tried again", passing);
    } catch (RuntimeException failure) {
      String why = secrets.redact(String.valueOf(failure.getMessage()));
      LOG.warn("A step of the deploy failed, and will be tried again: {}", why);
      LOG.debug("The failure", failure);
      LockSupport.parkNanos(FAILURE_PAUSE.toNanos());
    }
  }

  /** Interrupts all work, and says whether it has ended. */
  boolean stop() {
    threads.shutdownNow();
    try {
      return threads.awaitTermination(2, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  private static Thread thread(Runnable task) {
    Thread thread = new Thread(task, "ksql-node-deploy");
    thread.setDaemon(true);
    return thread;
  }
}
