package io.ksqlnode.function.builtin;

import io.ksqlnode.function.Sql;
import io.ksqlnode.type.Text;
import java.time.ZoneOffset;

/** Functions that write dates and times as text, and read them. */
public final class TimeTextFunctions {
  private TimeTextFunctions() {}

  @Sql("FORMAT_TIMESTAMP(time TIMESTAMP, pattern STRING) -> STRING")
  public static Text formatTimestamp(long millis, DatePattern pattern) {
    return pattern.formatTimestamp(millis, ZoneOffset.UTC);
  }

  @Sql("FORMAT_TIMESTAMP(time TIMESTAMP, pattern STRING, zone STRING) -> STRING")
  @Sql.Doc(
      text = "Writes a time as it is in a zone, by default UTC.",
      example = "FORMAT_TIMESTAMP('2024-07-01T12:00:00', 'dd MMM HH:mm', 'Asia/Tokyo')",
      result = "'01 Jul 21:00'")
  public static Text formatTimestamp(long millis, DatePattern pattern, Zone zone) {
    return pattern.formatTimestamp(millis, zone.id());
  }

  @Sql("TIMESTAMPTOSTRING(millis BIGINT, pattern STRING) -> STRING")
  public static Text formatMillis(long millis, DatePattern pattern) {
    return formatTimestamp(millis, pattern);
  }

  @Sql("TIMESTAMPTOSTRING(millis BIGINT, pattern STRING, zone STRING) -> STRING")
  @Sql.Doc(
      text = "As FORMAT_TIMESTAMP, for milliseconds since 1970.",
      example = "TIMESTAMPTOSTRING(2000, 'yyyy-MM-dd HH:mm:ss')",
      result = "'1970-01-01 00:00:02'")
  public static Text formatMillis(long millis, DatePattern pattern, Zone zone) {
    return formatTimestamp(millis, pattern, zone);
  }

  @Sql("PARSE_TIMESTAMP(text STRING, pattern STRING) -> TIMESTAMP")
  public static long parseTimestamp(Text text, DatePattern pattern) {
    return pattern.toMillis(text, ZoneOffset.UTC);
  }

  @Sql("PARSE_TIMESTAMP(text STRING, pattern STRING, zone STRING) -> TIMESTAMP")
  @Sql.Doc(
      text =
          "Reads a time. A zone in the text wins over the argument, which is UTC by default. What the pattern lacks is taken from 1970-01-01 00:00.",
      example = "PARSE_TIMESTAMP('01/07/2024 14', 'dd/MM/yyyy HH', 'Europe/Paris')",
      result = "'2024-07-01T12:00:00'")
  public static long parseTimestamp(Text text, DatePattern pattern, Zone zone) {
    return pattern.toMillis(text, zone.id());
  }

  @Sql("STRINGTOTIMESTAMP(text STRING, pattern STRING) -> BIGINT")
  public static long parseMillis(Text text, DatePattern pattern) {
    return parseTimestamp(text, pattern);
  }

  @Sql("STRINGTOTIMESTAMP(text STRING, pattern STRING, zone STRING) -> BIGINT")
  @Sql.Doc(
      text = "As PARSE_TIMESTAMP, giving milliseconds since 1970.",
      example = "STRINGTOTIMESTAMP('00:02', 'mm:ss')",
      result = "2000")
  public static long parseMillis(Text text, DatePattern pattern, Zone zone) {
    return parseTimestamp(text, pattern, zone);
  }

  @Sql("FORMAT_DATE(date DATE, pattern STRING) -> STRING")
  @Sql.Doc(
      text = "Writes a date.",
      example = "FORMAT_DATE('2024-07-01', 'EEEE d MMMM')",
      result = "'Monday 1 July'")
  public static Text formatDate(int days, DatePattern pattern) {
    return pattern.formatDate(days);
  }

  @Sql("DATETOSTRING(days INT, pattern STRING) -> STRING")
  @Sql.Doc(
      text = "As FORMAT_DATE, for days since 1970.",
      example = "DATETOSTRING(31, 'yyyyMMdd')",
      result = "'19700201'")
  public static Text formatDays(int days, DatePattern pattern) {
    return pattern.formatDate(days);
  }

  @Sql("PARSE_DATE(text STRING, pattern STRING) -> DATE")
  @Sql.Doc(
      text = "Reads the date at the start of a string. A missing day or month is the first.",
      example = "PARSE_DATE('07/2024', 'MM/yyyy')",
      result = "'2024-07-01'")
  public static int parseDate(Text text, DatePattern pattern) {
    return pattern.leadingDate(text);
  }

  @Sql("STRINGTODATE(text STRING, pattern STRING) -> INT")
  @Sql.Doc(
      text = "Reads a whole date, giving days since 1970.",
      example = "STRINGTODATE('1970-02-01', 'yyyy-MM-dd')",
      result = "31")
  public static int parseDays(Text text, DatePattern pattern) {
    return pattern.toDays(text);
  }

  @Sql("FORMAT_TIME(time TIME, pattern STRING) -> STRING")
  @Sql.Doc(
      text = "Writes a time of day.",
      example = "FORMAT_TIME('15:04:00', 'h:mm a')",
      result = "'3:04 PM'")
  public static Text formatTime(int millis, DatePattern pattern) {
    return pattern.formatTime(millis);
  }

  @Sql("PARSE_TIME(text STRING, pattern STRING) -> TIME")
  @Sql.Doc(
      text = "Reads a time of day.",
      example = "PARSE_TIME('3:04 pm', 'h:mm a')",
      result = "'15:04:00'")
  public static int parseTime(Text text, DatePattern pattern) {
    return pattern.toTime(text);
  }
}
