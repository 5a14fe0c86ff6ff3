package io.ksqlnode.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waits for what a running system should come to. */
public final class Eventually {
  private static final Duration PATIENCE = Duration.ofSeconds(90);
  private static final Duration PAUSE = Duration.ofMillis(100);

  private Eventually() {}

  /** Repeats the assertions until they hold, or throws their last failure. */
  public static void eventually(Runnable assertions) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (true) {
      try {
        assertions.run();
        return;
      } catch (AssertionError notYet) {
        if (System.nanoTime() > deadline) {
          throw notYet;
        }
        LockSupport.parkNanos(PAUSE.toNanos());
      }
    }
  }

  public static void until(String what, BooleanSupplier condition) {
    eventually(() -> assertThat(condition.getAsBoolean()).as(what).isTrue());
  }
}
