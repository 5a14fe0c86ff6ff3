package io.ksqlnode.function.operator;

import static io.ksqlnode.type.SqlType.DAY_MILLIS;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;

/** {@code FLOOR} and {@code CEIL} of milliseconds since 1970 to a unit, in UTC. */
public enum TimeRounding {
  MILLISECOND(ChronoUnit.MILLIS),
  SECOND(ChronoUnit.SECONDS),
  MINUTE(ChronoUnit.MINUTES),
  HOUR(ChronoUnit.HOURS),
  DAY(ChronoUnit.DAYS),
  /** Starts on Monday. */
  WEEK(ChronoUnit.WEEKS),
  MONTH(1),
  QUARTER(3),
  YEAR(12);

  private static final long FIRST_MONDAY = 4 * DAY_MILLIS;

  // A unit is a number of milliseconds or of months, and the other is 0.
  private final long millis;
  private final int months;

  TimeRounding(ChronoUnit unit) {
    this.millis = unit.getDuration().toMillis();
    this.months = 0;
  }

  TimeRounding(int months) {
    this.millis = 0;
    this.months = months;
  }

  public long floor(long time) {
    if (months > 0) {
      return startOfMonths(time, 0);
    }
    long past = Math.floorMod(Math.floorMod(time, millis) - FIRST_MONDAY, millis);
    return Arithmetic.subtract(time, past);
  }

  public long ceil(long time) {
    long floor = floor(time);
    if (floor == time) {
      return time;
    }
    return months > 0 ? startOfMonths(time, months) : Arithmetic.add(floor, millis);
  }

  private long startOfMonths(long time, int monthsLater) {
    LocalDate date = LocalDate.ofEpochDay(Math.floorDiv(time, DAY_MILLIS));
    int monthsPast = (date.getMonthValue() - 1) % months;
    long day = date.withDayOfMonth(1).plusMonths((long) monthsLater - monthsPast).toEpochDay();
    return Arithmetic.multiply(day, DAY_MILLIS);
  }
}
