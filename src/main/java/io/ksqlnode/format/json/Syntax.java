package io.ksqlnode.format.json;

import static io.ksqlnode.format.json.Words.byteAt;
import static io.ksqlnode.format.json.Words.wordAt;
import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.core.StreamReadConstraints;
import io.ksqlnode.format.FormatException;

/**
 * Passes over JSON while checking it. Each method takes the position where something starts and
 * returns the one after it, which keeps the position in a register.
 */
final class Syntax {
  private static final int MAX_DEPTH = StreamReadConstraints.DEFAULT_MAX_DEPTH;
  private static final long TRUE = wordAt("true".getBytes(US_ASCII), 0);
  private static final long FALSE = wordAt("false".getBytes(US_ASCII), 0);
  private static final long NULL = wordAt("null".getBytes(US_ASCII), 0);

  private Syntax() {}

  /** The loop is kept apart, since there is seldom any space and this is inlined everywhere. */
  static int skipSpace(byte[] bytes, int at) {
    return byteAt(bytes, at) > ' ' ? at : skipSpaceRun(bytes, at);
  }

  /** Passes over a value that lies inside {@code depth} arrays and objects. */
  static int skipValue(byte[] bytes, int at, int depth) {
    int first = byteAt(bytes, at);
    if (first == '"') {
      return JsonStrings.skip(bytes, at);
    }
    return first <= '9' ? JsonNumbers.skip(bytes, at) : skipOther(bytes, at, depth);
  }

  /** Passes over {@code true}, {@code false} or {@code null}. */
  static int skipLiteral(byte[] bytes, int at) {
    long word = wordAt(bytes, at);
    long four = word & Words.mask(4);
    if (four == NULL || four == TRUE) {
      return at + 4;
    }
    if ((word & Words.mask(5)) != FALSE) {
      throw malformed(bytes, at, "a value");
    }
    return at + 5;
  }

  /** Passes over the colon after a name, and the space around it. */
  static int skipColon(byte[] bytes, int from) {
    int at = skipSpace(bytes, from);
    if (byteAt(bytes, at) != ':') {
      throw malformed(bytes, at, "a colon");
    }
    return skipSpace(bytes, at + 1);
  }

  /**
   * From an opening bracket to its first item. Where there is none, the result is the complement
   * ({@code ~}) of the position after the closing bracket.
   */
  static int firstItem(byte[] bytes, int open, char close) {
    int at = skipSpace(bytes, open + 1);
    return byteAt(bytes, at) == close ? ~(at + 1) : at;
  }

  /** From the end of an item to the next, or as {@link #firstItem} where there is none. */
  static int nextItem(byte[] bytes, int from, char close) {
    int at = skipSpace(bytes, from);
    int next = byteAt(bytes, at);
    if (next == ',') {
      return skipSpace(bytes, at + 1);
    }
    if (next != close) {
      throw malformed(bytes, at, "a comma or a closing bracket");
    }
    return ~(at + 1);
  }

  static FormatException malformed(byte[] bytes, int at, String expected) {
    String place = at < bytes.length ? "at byte " + at : "where it ends";
    return new FormatException("malformed JSON: expected " + expected + " " + place);
  }

  private static int skipSpaceRun(byte[] bytes, int from) {
    int at = from;
    while (isSpace(byteAt(bytes, at))) {
      at++;
    }
    return at;
  }

  private static boolean isSpace(int next) {
    return next <= ' ' && (next == ' ' || next == '\n' || next == '\r' || next == '\t');
  }

  private static int skipOther(byte[] bytes, int from, int depth) {
    int first = byteAt(bytes, from);
    if (first != '{' && first != '[') {
      return skipLiteral(bytes, from);
    }
    if (depth >= MAX_DEPTH) {
      throw new FormatException("the JSON is nested more than " + MAX_DEPTH + " deep");
    }
    char close = first == '{' ? '}' : ']';
    int at = firstItem(bytes, from, close);
    while (at >= 0) {
      int value = first == '{' ? skipColon(bytes, JsonStrings.skipName(bytes, at)) : at;
      at = nextItem(bytes, skipValue(bytes, value, depth + 1), close);
    }
    return ~at;
  }
}
