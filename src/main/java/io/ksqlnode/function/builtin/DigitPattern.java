package io.ksqlnode.function.builtin;

import static io.ksqlnode.type.SqlType.DAY_MILLIS;
import static java.nio.charset.StandardCharsets.US_ASCII;

import io.ksqlnode.type.Text;
import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A date pattern of nothing but fixed-width numbers and literals, such as {@code yyyy-MM-dd
 * HH:mm:ss}. Most patterns are, and they are read and written here in place, several times as fast
 * as by DateTimeFormatter ({@code FunctionBenchmark}). Whatever is unusual is left to that.
 */
final class DigitPattern {
  /** What {@link #read} gives for text that it leaves to DateTimeFormatter. */
  static final long UNUSUAL = Long.MIN_VALUE;

  private static final List<String> FIELDS = List.of("yyyy", "MM", "dd", "HH", "mm", "ss", "SSS");
  private static final int YEAR = 0;
  private static final int MONTH = 1;
  private static final int DAY = 2;
  private static final int HOUR = 3;
  private static final int MINUTE = 4;
  private static final int SECOND = 5;
  private static final int MILLI = 6;
  private static final int ABSENT = -1;
  private static final String SEPARATORS = " -/:.,_";
  private static final long FIRST = LocalDate.of(1, 1, 1).toEpochDay() * DAY_MILLIS;
  private static final long END = LocalDate.of(10_000, 1, 1).toEpochDay() * DAY_MILLIS;

  /** The literals, with a zero digit wherever a digit stands. */
  private final byte[] template;

  private final int[] offsets;

  private DigitPattern(byte[] template, int[] offsets) {
    this.template = template;
    this.offsets = offsets;
  }

  /** Null unless the pattern is of this kind, and has a whole date with or without a time. */
  static @Nullable DigitPattern of(String pattern) {
    StringBuilder template = new StringBuilder();
    int[] offsets = new int[FIELDS.size()];
    Arrays.fill(offsets, ABSENT);
    for (int at = 0; at < pattern.length(); ) {
      String token = tokenAt(pattern, at);
      int field = FIELDS.indexOf(token);
      if (field >= 0 && offsets[field] == ABSENT) {
        offsets[field] = template.length();
        template.append("0".repeat(token.length()));
      } else if (token.equals("'T'") || token.equals("'Z'") || SEPARATORS.contains(token)) {
        template.append(token.replace("'", ""));
      } else {
        return null;
      }
      at += token.length();
    }
    int leading = (int) Arrays.stream(offsets).takeWhile(offset -> offset != ABSENT).count();
    boolean whole =
        leading > DAY && Arrays.stream(offsets).skip(leading).allMatch(offset -> offset == ABSENT);
    return whole ? new DigitPattern(template.toString().getBytes(US_ASCII), offsets) : null;
  }

  /** A quoted literal, or a run of one character. */
  private static String tokenAt(String pattern, int start) {
    char first = pattern.charAt(start);
    int end = first == '\'' ? Math.max(pattern.indexOf('\'', start + 1), start) + 1 : start + 1;
    while (end < pattern.length() && pattern.charAt(end) == first) {
      end++;
    }
    return pattern.substring(start, end);
  }

  boolean hasTime() {
    return offsets[HOUR] != ABSENT;
  }

  /** Writes a local time, or gives null if its year has not four digits. */
  @Nullable Text write(long local) {
    if (local < FIRST || local >= END) {
      return null;
    }
    LocalDate date = LocalDate.ofEpochDay(Math.floorDiv(local, DAY_MILLIS));
    int time = (int) Math.floorMod(local, DAY_MILLIS);
    byte[] bytes = template.clone();
    put(bytes, YEAR, 4, date.getYear());
    put(bytes, MONTH, 2, date.getMonthValue());
    put(bytes, DAY, 2, date.getDayOfMonth());
    put(bytes, HOUR, 2, time / 3_600_000);
    put(bytes, MINUTE, 2, time / 60_000 % 60);
    put(bytes, SECOND, 2, time / 1000 % 60);
    put(bytes, MILLI, 3, time % 1000);
    return new Text(bytes, 0, bytes.length);
  }

  private void put(byte[] bytes, int field, int width, int value) {
    if (offsets[field] != ABSENT) {
      for (int i = width - 1, rest = value; i >= 0; i--, rest /= 10) {
        bytes[offsets[field] + i] = (byte) ('0' + rest % 10);
      }
    }
  }

  /** Reads a local time, in milliseconds. */
  long read(Text text) {
    if (!fitsTemplate(text)) {
      return UNUSUAL;
    }
    int year = get(text, YEAR, 4);
    int month = get(text, MONTH, 2);
    int day = get(text, DAY, 2);
    int hour = get(text, HOUR, 2);
    int minute = get(text, MINUTE, 2);
    int second = get(text, SECOND, 2);
    if (year < 1
        || month < 1
        || month > 12
        || day < 1
        || day > Month.of(month).length(Year.isLeap(year))
        || hour > 23
        || minute > 59
        || second > 59) {
      return UNUSUAL;
    }
    long seconds = (hour * 60L + minute) * 60 + second;
    return LocalDate.of(year, month, day).toEpochDay() * DAY_MILLIS
        + seconds * 1000
        + get(text, MILLI, 3);
  }

  private boolean fitsTemplate(Text text) {
    if (text.length() != template.length) {
      return false;
    }
    for (int i = 0; i < template.length; i++) {
      byte found = text.array()[text.offset() + i];
      if (template[i] == '0' ? found < '0' || found > '9' : found != template[i]) {
        return false;
      }
    }
    return true;
  }

  private int get(Text text, int field, int width) {
    int value = 0;
    if (offsets[field] != ABSENT) {
      for (int i = 0; i < width; i++) {
        value = value * 10 + text.array()[text.offset() + offsets[field] + i] - '0';
      }
    }
    return value;
  }
}
