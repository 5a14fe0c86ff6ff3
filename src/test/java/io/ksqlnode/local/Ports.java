package io.ksqlnode.local;

import java.io.UncheckedIOException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;

/** Ports for servers that are started later, or more than once. */
public final class Ports {
  /** Below the range that the kernel hands out, and apart from those of another test run. */
  private static final AtomicInteger NEXT =
      new AtomicInteger(ThreadLocalRandom.current().nextInt(10_000, 30_000));

  private Ports() {}

  /** A free port of the loopback address, which nothing else in this run will be given. */
  public static int reserve() {
    try {
      return LocalKafka.freePort(NEXT.getAndIncrement());
    } catch (UncheckedIOException taken) {
      return reserve();
    }
  }
}
