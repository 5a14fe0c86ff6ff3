package io.ksqlnode.function.builtin;

import io.ksqlnode.function.FunctionException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;

/** Arithmetic on epoch milliseconds, in UTC. */
final class Intervals {

  private Intervals() {}

  /** The unit is a day or less. */
  static long add(long millis, long count, ChronoUnit unit) {
    try {
      return Math.addExact(millis, Math.multiplyExact(count, unit.getDuration().toMillis()));
    } catch (ArithmeticException e) {
      throw outOfRange();
    }
  }

  static long negate(long count) {
    if (count == Long.MIN_VALUE) {
      throw outOfRange();
    }
    return -count;
  }

  /** The value of a DATE. */
  static int days(long epochDay) {
    if (epochDay != (int) epochDay) {
      throw outOfRange();
    }
    return (int) epochDay;
  }

  static LocalDateTime toDateTime(long millis) {
    return LocalDateTime.ofEpochSecond(
        Math.floorDiv(millis, 1000), Math.floorMod(millis, 1000) * 1_000_000, ZoneOffset.UTC);
  }

  /** The clock of a zone at an instant, as if it were UTC's. */
  static long toLocal(long millis, ZoneId zone) {
    return add(
        millis,
        zone.getRules().getOffset(Instant.ofEpochMilli(millis)).getTotalSeconds(),
        ChronoUnit.SECONDS);
  }

  /** Undoes {@link #toLocal}. A time that a zone skips or repeats takes the earlier offset. */
  static long fromLocal(long local, ZoneId zone) {
    ZoneOffset offset =
        zone instanceof ZoneOffset fixed ? fixed : zone.getRules().getOffset(toDateTime(local));
    return add(local, -offset.getTotalSeconds(), ChronoUnit.SECONDS);
  }

  private static FunctionException outOfRange() {
    return new FunctionException("the date or time is out of range");
  }
}
