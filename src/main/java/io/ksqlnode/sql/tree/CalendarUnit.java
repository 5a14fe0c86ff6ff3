package io.ksqlnode.sql.tree;

/** What {@code FLOOR} and {@code CEIL} can round a time to. */
public enum CalendarUnit {
  MILLISECOND,
  SECOND,
  MINUTE,
  HOUR,
  DAY,
  WEEK,
  MONTH,
  QUARTER,
  YEAR
}
