package io.ksqlnode.node;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.ToLongFunction;

/** What a query's counts say about the last few seconds. */
final class Traffic {
  private static final int SAMPLES = 6;
  private static final long LEAST_GAP_NANOS = 900_000_000;

  /** The counts at one time. */
  record Sample(long nanos, long in, long out, long deadLetters) {}

  private final Deque<Sample> recent = new ArrayDeque<>();

  /** Only the samples in which something was read, so that a warning outlasts a quiet spell. */
  private final Deque<Sample> active = new ArrayDeque<>();

  Traffic(Sample first) {
    recent.add(first);
    active.add(first);
  }

  /** Keeps a sample about every second. */
  void add(Sample sample) {
    if (sample.nanos() - recent.getLast().nanos() < LEAST_GAP_NANOS) {
      return;
    }
    keep(recent, sample);
    if (sample.in() != active.getLast().in()) {
      keep(active, sample);
    }
  }

  /** How fast a count has risen, per second. Anything above zero is at least 1. */
  long rate(Sample now, ToLongFunction<Sample> count) {
    Sample then = recent.getFirst();
    double seconds = Math.max(1, (now.nanos() - then.nanos()) / 1e9);
    return (long) Math.ceil((count.applyAsLong(now) - count.applyAsLong(then)) / seconds);
  }

  /** Whether more than half of the records that were read last became dead letters. */
  boolean isMostlyBad(Sample now) {
    Sample then = active.getFirst();
    return 2 * (now.deadLetters() - then.deadLetters()) > now.in() - then.in();
  }

  private static void keep(Deque<Sample> samples, Sample sample) {
    samples.addLast(sample);
    if (samples.size() > SAMPLES) {
      samples.removeFirst();
    }
  }
}
