package io.ksqlnode.function.builtin;

import static io.ksqlnode.type.SqlType.DAY_MILLIS;

import io.ksqlnode.function.FunctionException;
import io.ksqlnode.type.Text;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.List;
import java.util.Locale;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A pattern of {@link DateTimeFormatter}, with English names in any letter case. */
public final class DatePattern {
  private static final LocalDateTime EPOCH = LocalDate.EPOCH.atStartOfDay();
  private static final ZoneId UTC = ZoneId.of("UTC");

  /** Larger units first, so that a day is set within its own month and year. */
  private static final List<ChronoField> PARTS =
      List.of(
          ChronoField.YEAR,
          ChronoField.MONTH_OF_YEAR,
          ChronoField.DAY_OF_YEAR,
          ChronoField.DAY_OF_MONTH,
          ChronoField.AMPM_OF_DAY,
          ChronoField.HOUR_OF_AMPM,
          ChronoField.HOUR_OF_DAY,
          ChronoField.MINUTE_OF_HOUR,
          ChronoField.SECOND_OF_MINUTE,
          ChronoField.NANO_OF_SECOND);

  private final DateTimeFormatter formatter;

  /** Takes numbers of any width, and only days that exist. */
  private final DateTimeFormatter anyWidth;

  private final @Nullable DigitPattern digits;

  private DatePattern(String pattern) {
    formatter =
        new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendPattern(pattern)
            .toFormatter(Locale.US);
    anyWidth =
        new DateTimeFormatterBuilder()
            .parseLenient()
            .append(formatter)
            .parseDefaulting(ChronoField.ERA, 1)
            .toFormatter(Locale.US)
            .withResolverStyle(ResolverStyle.STRICT);
    digits = DigitPattern.of(pattern);
  }

  public static DatePattern parse(String pattern) {
    try {
      return new DatePattern(pattern);
    } catch (IllegalArgumentException e) {
      throw new FunctionException(
          "the date pattern is not valid; letters that stand for themselves need quotes, as in yyyy-MM-dd''T''HH:mm");
    }
  }

  /** Reads a TIMESTAMP. The zone counts only if the text names none. */
  public long toMillis(Text text, ZoneId zone) {
    long local = readDigits(text);
    if (local != DigitPattern.UNUSUAL) {
      return Intervals.fromLocal(local, zone);
    }
    return read(
        () -> {
          TemporalAccessor parsed = formatter.parse(text.toString());
          // An offset settles which of a repeated hour is meant, so it wins over a zone's name.
          ZoneId offset = parsed.query(TemporalQueries.offset());
          ZoneId named = offset != null ? offset : parsed.query(TemporalQueries.zoneId());
          return complete(parsed).atZone(named == null ? zone : named).toInstant().toEpochMilli();
        });
  }

  int toDays(Text text) {
    long local = readDigits(text);
    if (local != DigitPattern.UNUSUAL) {
      return Intervals.days(Math.floorDiv(local, DAY_MILLIS));
    }
    return Intervals.days(read(() -> LocalDate.parse(text.toString(), formatter).toEpochDay()));
  }

  /** As ksqlDB's PARSE_DATE, this does not mind what follows the date. */
  int leadingDate(Text text) {
    long local = readDigits(text);
    if (local == DigitPattern.UNUSUAL) {
      local =
          read(
              () ->
                  complete(anyWidth.parse(text.toString(), new ParsePosition(0)))
                      .toInstant(ZoneOffset.UTC)
                      .toEpochMilli());
    }
    if (local % DAY_MILLIS != 0) {
      throw new FunctionException("the date has a time of day; use PARSE_TIMESTAMP");
    }
    return Intervals.days(local / DAY_MILLIS);
  }

  int toTime(Text text) {
    return (int)
        read(
            () -> {
              TemporalAccessor parsed = formatter.parse(text.toString());
              if (PARTS.stream().anyMatch(part -> part.isDateBased() && parsed.isSupported(part))) {
                throw new FunctionException("the time has a date; use PARSE_TIMESTAMP");
              }
              return LocalTime.from(parsed).getLong(ChronoField.MILLI_OF_DAY);
            });
  }

  Text formatTimestamp(long millis, ZoneId zone) {
    Text text = digits == null ? null : digits.write(Intervals.toLocal(millis, zone));
    // The offset's name is Z, where a pattern that asks for the zone's name expects UTC.
    return text != null
        ? text
        : write(Instant.ofEpochMilli(millis).atZone(zone.equals(ZoneOffset.UTC) ? UTC : zone));
  }

  Text formatDate(int days) {
    Text text = digits == null || digits.hasTime() ? null : digits.write(days * DAY_MILLIS);
    return text != null ? text : write(LocalDate.ofEpochDay(days));
  }

  Text formatTime(int millis) {
    return write(Intervals.toDateTime(millis).toLocalTime());
  }

  private long readDigits(Text text) {
    return digits == null ? DigitPattern.UNUSUAL : digits.read(text);
  }

  private static LocalDateTime complete(TemporalAccessor parsed) {
    LocalDate date = parsed.query(TemporalQueries.localDate());
    LocalTime time = parsed.query(TemporalQueries.localTime());
    if (date != null && time != null) {
      return date.atTime(time);
    }
    LocalDateTime completed = EPOCH;
    for (ChronoField part : PARTS) {
      if (parsed.isSupported(part)) {
        completed = completed.with(part, parsed.getLong(part));
      }
    }
    return completed;
  }

  /** The JDK's messages quote the text, so they are not passed on. */
  private static long read(LongSupplier reading) {
    try {
      return reading.getAsLong();
    } catch (DateTimeException | ArithmeticException e) {
      throw new FunctionException("the text is not a date or time in this pattern");
    }
  }

  private Text write(TemporalAccessor time) {
    try {
      return Text.of(formatter.format(time));
    } catch (DateTimeException e) {
      throw new FunctionException("the pattern has a field that the value lacks");
    }
  }
}
