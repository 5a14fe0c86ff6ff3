package io.ksqlnode.function.operator;

import static java.time.temporal.ChronoField.DAY_OF_MONTH;
import static java.time.temporal.ChronoField.HOUR_OF_DAY;
import static java.time.temporal.ChronoField.MILLI_OF_DAY;
import static java.time.temporal.ChronoField.MINUTE_OF_HOUR;
import static java.time.temporal.ChronoField.MONTH_OF_YEAR;
import static java.time.temporal.ChronoField.NANO_OF_SECOND;
import static java.time.temporal.ChronoField.SECOND_OF_MINUTE;
import static java.time.temporal.ChronoField.YEAR;

import io.ksqlnode.function.FunctionException;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.SignStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** Dates and times as CAST reads and writes them: ISO 8601, whose later parts may be left out. */
public final class TimeText {
  private static final DateTimeFormatter DATE = date().toFormatter(Locale.ROOT);
  private static final DateTimeFormatter TIME = time(new DateTimeFormatterBuilder());
  private static final DateTimeFormatter TIMESTAMP = time(date().appendPattern("['T'][ ]["));
  private static final DateTimeFormatter WRITTEN_TIMESTAMP =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSS", Locale.ROOT)
          .withZone(ZoneOffset.UTC);

  private TimeText() {}

  /** Days since 1970, from {@code yyyy[-MM[-dd]]}. */
  public static int parseDate(String text) {
    ParsePosition position = new ParsePosition(0);
    try {
      TemporalAccessor parts = DATE.parseUnresolved(text, position);
      if (parts != null && position.getIndex() == text.length()) {
        return Math.toIntExact(dateOf(parts).toEpochDay());
      }
    } catch (DateTimeException | ArithmeticException e) {
      throw new FunctionException("there is no such DATE");
    }
    throw new FunctionException("a DATE is written yyyy-MM-dd");
  }

  /** Milliseconds since midnight, from {@code HH:mm[:ss[.SSS]]}. */
  public static int parseTime(String text) {
    ParsePosition position = new ParsePosition(0);
    try {
      TemporalAccessor parts = TIME.parseUnresolved(text, position);
      if (parts != null
          && position.getIndex() == text.length()
          && parts.isSupported(MINUTE_OF_HOUR)) {
        return timeOf(parts).get(MILLI_OF_DAY);
      }
    } catch (DateTimeException e) {
      throw new FunctionException("there is no such TIME");
    }
    throw new FunctionException("a TIME is written HH:mm:ss.SSS");
  }

  /** Milliseconds since 1970, from a date, then perhaps a time and an offset such as +02:00. */
  public static long parseTimestamp(String text) {
    ParsePosition position = new ParsePosition(0);
    try {
      TemporalAccessor parts = TIMESTAMP.parseUnresolved(text, position);
      if (parts != null) {
        String rest = text.substring(position.getIndex());
        if (rest.isEmpty() || parts.isSupported(HOUR_OF_DAY)) {
          ZoneId zone = rest.isEmpty() ? ZoneOffset.UTC : ZoneId.of(rest.strip());
          return dateOf(parts).atTime(timeOf(parts)).atZone(zone).toInstant().toEpochMilli();
        }
      }
    } catch (DateTimeException | ArithmeticException e) {
      throw new FunctionException("there is no such TIMESTAMP, or no such zone");
    }
    throw new FunctionException("a TIMESTAMP is written yyyy-MM-ddTHH:mm:ss.SSS");
  }

  public static String formatDate(int days) {
    return LocalDate.ofEpochDay(days).toString();
  }

  /** Whole seconds, left out if they are 0, as ksqlDB writes them. */
  public static String formatTime(int millis) {
    return LocalTime.ofSecondOfDay(TimeUnit.MILLISECONDS.toSeconds(millis)).toString();
  }

  public static String formatTimestamp(long millis) {
    return WRITTEN_TIMESTAMP.format(Instant.ofEpochMilli(millis));
  }

  private static DateTimeFormatterBuilder date() {
    return new DateTimeFormatterBuilder()
        .appendValue(YEAR, 4, 9, SignStyle.EXCEEDS_PAD)
        .appendPattern("[-MM[-dd]]");
  }

  private static DateTimeFormatter time(DateTimeFormatterBuilder before) {
    return before
        .appendPattern("HH[:mm[:ss[")
        .appendFraction(NANO_OF_SECOND, 1, 9, true)
        .toFormatter(Locale.ROOT);
  }

  private static LocalDate dateOf(TemporalAccessor parts) {
    return LocalDate.of(
        part(parts, YEAR, 0), part(parts, MONTH_OF_YEAR, 1), part(parts, DAY_OF_MONTH, 1));
  }

  private static LocalTime timeOf(TemporalAccessor parts) {
    return LocalTime.of(
        part(parts, HOUR_OF_DAY, 0),
        part(parts, MINUTE_OF_HOUR, 0),
        part(parts, SECOND_OF_MINUTE, 0),
        part(parts, NANO_OF_SECOND, 0));
  }

  private static int part(TemporalAccessor parts, ChronoField field, int absent) {
    return parts.isSupported(field) ? (int) parts.getLong(field) : absent;
  }
}
