package io.ksqlnode.node;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Tells threads to end. An interrupt would not do for those that run queries: it would also break
 * off the commit that they make on their way out.
 */
final class StopSignal {
  private final CountDownLatch given = new CountDownLatch(1);

  void give() {
    given.countDown();
  }

  boolean isGiven() {
    return given.getCount() == 0;
  }

  /** Waits that long, unless the signal comes first. True if the caller is to go on. */
  boolean pause(Duration time) throws InterruptedException {
    return !given.await(time.toMillis(), TimeUnit.MILLISECONDS);
  }
}
