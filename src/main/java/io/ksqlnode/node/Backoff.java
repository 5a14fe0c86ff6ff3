package io.ksqlnode.node;

import java.time.Duration;

/** Pauses that double, from half a second up to a ceiling. */
final class Backoff {
  private static final Duration FIRST = Duration.ofMillis(500);

  private final Duration ceiling;
  private Duration next = FIRST;

  Backoff(Duration ceiling) {
    this.ceiling = ceiling;
  }

  Duration next() {
    Duration pause = next;
    Duration doubled = pause.multipliedBy(2);
    next = doubled.compareTo(ceiling) < 0 ? doubled : ceiling;
    return pause;
  }

  void reset() {
    next = FIRST;
  }
}
