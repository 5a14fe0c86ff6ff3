package io.ksqlnode.format.json;

import static io.ksqlnode.format.json.Words.byteAt;
import static io.ksqlnode.format.json.Words.wordAt;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.ScalarText;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.Kind;
import java.util.stream.LongStream;

/** Numbers in JSON. Short ones are read from their bytes, and the rest by way of their text. */
final class JsonNumbers {
  /** So many digits always fit a long. */
  private static final int LONG_DIGITS = 18;

  /** So many digits always fit a double, so that one division gives the nearest value. */
  private static final int DOUBLE_DIGITS = 15;

  private static final long[] POWERS_OF_TEN =
      LongStream.iterate(1, power -> power * 10).limit(LONG_DIGITS).toArray();

  private JsonNumbers() {}

  static boolean starts(int first) {
    return first == '-' || (first >= '0' && first <= '9');
  }

  static int skip(byte[] bytes, int start) {
    int digits = skipSign(bytes, start);
    int point = skipWhole(bytes, digits);
    int end = skipFraction(bytes, point);
    return isExponent(bytes, end) || end - digits > ScalarText.MAX_DIGITS
        ? skipExponent(bytes, digits, point, end)
        : end;
  }

  /** Reads a kind that is held in an int or a long. A fraction is dropped. */
  static int readWhole(byte[] bytes, int start, Kind kind, Row row, int column) {
    int digits = skipSign(bytes, start);
    int end = skipWhole(bytes, digits);
    long value;
    if (end - digits <= LONG_DIGITS && byteAt(bytes, end) != '.' && !isExponent(bytes, end)) {
      long magnitude = append(0, bytes, digits, end);
      value = digits == start ? magnitude : -magnitude;
    } else {
      end = skip(bytes, start);
      value = ScalarText.wholePart(kind, text(bytes, start, end));
    }
    if (kind == Kind.BIGINT || kind == Kind.TIMESTAMP) {
      row.setLong(column, value);
    } else {
      row.setInt(column, ScalarText.narrow(kind, value));
    }
    return end;
  }

  static int readDouble(byte[] bytes, int start, Row row, int column) {
    int digits = skipSign(bytes, start);
    int point = skipWhole(bytes, digits);
    int end = skipFraction(bytes, point);
    if (end - digits > DOUBLE_DIGITS || isExponent(bytes, end)) {
      return readAsText(bytes, start, SqlType.DOUBLE, row, column);
    }
    long unscaled = append(append(0, bytes, digits, point), bytes, point + 1, end);
    double magnitude = (double) unscaled / (double) POWERS_OF_TEN[Math.max(end - point - 1, 0)];
    row.setDouble(column, digits == start ? magnitude : -magnitude);
    return end;
  }

  static int readAsText(byte[] bytes, int start, SqlType type, Row row, int column) {
    int end = skip(bytes, start);
    row.set(column, ScalarText.parse(type, text(bytes, start, end)));
    return end;
  }

  private static String text(byte[] bytes, int from, int to) {
    return new String(bytes, from, to - from, ISO_8859_1);
  }

  private static long append(long before, byte[] bytes, int from, int to) {
    long value = before;
    int at = from;
    while (at < to) {
      int count = Math.min(to - at, Long.BYTES);
      value = value * POWERS_OF_TEN[count] + Words.digitsValue(wordAt(bytes, at), count);
      at += count;
    }
    return value;
  }

  private static int skipSign(byte[] bytes, int at) {
    return byteAt(bytes, at) == '-' ? at + 1 : at;
  }

  /** A zero stands alone, so a digit after it is left for the caller to refuse. */
  private static int skipWhole(byte[] bytes, int at) {
    return byteAt(bytes, at) == '0' ? at + 1 : skipDigits(bytes, at);
  }

  private static int skipFraction(byte[] bytes, int at) {
    return byteAt(bytes, at) == '.' ? skipDigits(bytes, at + 1) : at;
  }

  private static boolean isExponent(byte[] bytes, int at) {
    return (byteAt(bytes, at) | 0x20) == 'e';
  }

  /** Passes over the exponent, if there is one, and holds the whole number to its limit. */
  private static int skipExponent(byte[] bytes, int digits, int point, int from) {
    int count = from - digits - (from == point ? 0 : 1);
    int end = from;
    if (isExponent(bytes, from)) {
      int exponent = byteAt(bytes, from + 1) == '+' ? from + 2 : skipSign(bytes, from + 1);
      end = skipDigits(bytes, exponent);
      count += end - exponent;
    }
    if (count > ScalarText.MAX_DIGITS) {
      throw new FormatException("a JSON number has more than " + ScalarText.MAX_DIGITS + " digits");
    }
    return end;
  }

  private static int skipDigits(byte[] bytes, int from) {
    int at = from;
    int count;
    while ((count = Words.digitBytes(wordAt(bytes, at))) == Long.BYTES) {
      at += Long.BYTES;
    }
    if (at + count == from) {
      throw Syntax.malformed(bytes, from, "a value");
    }
    return at + count;
  }
}
