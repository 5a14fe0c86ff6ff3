package io.ksqlnode.function.builtin;

import static io.ksqlnode.type.SqlType.DAY_MILLIS;

import io.ksqlnode.function.Sql;
import java.time.temporal.ChronoUnit;

/** Functions that convert and shift dates and times. */
public final class TimeFunctions {
  private TimeFunctions() {}

  @Sql(value = "UNIX_TIMESTAMP() -> BIGINT", deterministic = false)
  public static long now() {
    return System.currentTimeMillis();
  }

  @Sql("UNIX_TIMESTAMP(time TIMESTAMP) -> BIGINT")
  @Sql.Doc(
      text = "Milliseconds since 1970; without an argument, until now.",
      example = "UNIX_TIMESTAMP('1970-01-01T00:00:02')",
      result = "2000")
  public static long unixTimestamp(long millis) {
    return millis;
  }

  @Sql(value = "UNIX_DATE() -> INT", deterministic = false)
  public static int today() {
    return (int) (now() / DAY_MILLIS);
  }

  @Sql("UNIX_DATE(date DATE) -> INT")
  @Sql.Doc(
      text = "Days since 1970; without an argument, until today.",
      example = "UNIX_DATE('1970-02-01')",
      result = "31")
  public static int unixDate(int days) {
    return days;
  }

  @Sql("FROM_UNIXTIME(millis BIGINT) -> TIMESTAMP")
  @Sql.Doc(
      text = "The time some milliseconds after the start of 1970.",
      example = "FROM_UNIXTIME(2000)",
      result = "'1970-01-01T00:00:02'")
  public static long fromUnixTime(long millis) {
    return millis;
  }

  @Sql("FROM_DAYS(days INT) -> DATE")
  @Sql.Doc(
      text = "The date some days after the start of 1970.",
      example = "FROM_DAYS(31)",
      result = "'1970-02-01'")
  public static int fromDays(int days) {
    return days;
  }

  @Sql("TIMESTAMPADD(unit UNIT, count BIGINT, time TIMESTAMP) -> TIMESTAMP")
  @Sql.Doc(
      text = "A later time.",
      example = "TIMESTAMPADD(HOURS, 2, '2024-01-31T23:00:00')",
      result = "'2024-02-01T01:00:00'")
  public static long timestampAdd(ChronoUnit unit, long count, long millis) {
    return Intervals.add(millis, count, unit);
  }

  @Sql("TIMESTAMPSUB(unit UNIT, count BIGINT, time TIMESTAMP) -> TIMESTAMP")
  @Sql.Doc(
      text = "An earlier time.",
      example = "TIMESTAMPSUB(MINUTES, 1, '2024-01-01T00:00:00')",
      result = "'2023-12-31T23:59:00'")
  public static long timestampSubtract(ChronoUnit unit, long count, long millis) {
    return timestampAdd(unit, Intervals.negate(count), millis);
  }

  @Sql("DATEADD(unit UNIT, count BIGINT, date DATE) -> DATE")
  @Sql.Doc(
      text = "The date that it is some time after a date's midnight.",
      example = "DATEADD(DAYS, 2, '2024-02-28')",
      result = "'2024-03-01'")
  public static int dateAdd(ChronoUnit unit, long count, int days) {
    return Intervals.days(Math.floorDiv(Intervals.add(days * DAY_MILLIS, count, unit), DAY_MILLIS));
  }

  @Sql("DATESUB(unit UNIT, count BIGINT, date DATE) -> DATE")
  @Sql.Doc(
      text = "The date that it is some time before a date's midnight.",
      example = "DATESUB(DAYS, 1, '2024-03-01')",
      result = "'2024-02-29'")
  public static int dateSubtract(ChronoUnit unit, long count, int days) {
    return dateAdd(unit, Intervals.negate(count), days);
  }

  @Sql("TIMEADD(unit UNIT, count BIGINT, time TIME) -> TIME")
  @Sql.Doc(
      text = "A later time of day. It goes round at midnight.",
      example = "TIMEADD(HOURS, 2, '23:00:00')",
      result = "'01:00:00'")
  public static int timeAdd(ChronoUnit unit, long count, int millis) {
    return (int) Math.floorMod(Intervals.add(millis, count, unit), DAY_MILLIS);
  }

  @Sql("TIMESUB(unit UNIT, count BIGINT, time TIME) -> TIME")
  @Sql.Doc(
      text = "An earlier time of day. It goes round at midnight.",
      example = "TIMESUB(HOURS, 2, '01:00:00')",
      result = "'23:00:00'")
  public static int timeSubtract(ChronoUnit unit, long count, int millis) {
    return timeAdd(unit, Intervals.negate(count), millis);
  }

  @Sql("CONVERT_TZ(time TIMESTAMP, from_zone STRING, to_zone STRING) -> TIMESTAMP")
  @Sql.Doc(
      text = "What the clocks of one zone show when those of another show a time.",
      example = "CONVERT_TZ('2024-07-01T12:00:00', 'UTC', 'Europe/Paris')",
      result = "'2024-07-01T14:00:00'")
  public static long convertZone(long millis, Zone from, Zone to) {
    return Intervals.toLocal(Intervals.fromLocal(millis, from.id()), to.id());
  }
}
