package io.ksqlnode.format.json;

import static io.ksqlnode.format.json.Words.byteAt;
import static io.ksqlnode.format.json.Words.wordAt;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.StreamReadConstraints;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.Utf8;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.Text;
import java.util.HexFormat;

/** Strings in JSON. A position is that of the opening quote, or the one after the closing quote. */
final class JsonStrings {
  private static final int MAX_BYTES = StreamReadConstraints.DEFAULT_MAX_STRING_LEN;
  private static final int MAX_NAME_BYTES = StreamReadConstraints.DEFAULT_MAX_NAME_LEN;
  private static final String ESCAPES = "\"\\bfnrt/";
  private static final String ESCAPED = "\"\\\b\f\n\r\t/";
  private static final byte[] REPLACEMENT = Character.toString(0xFFFD).getBytes(UTF_8);
  private static final int UNICODE_ESCAPE = 6;
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private JsonStrings() {}

  static int skip(byte[] bytes, int start) {
    int at = skipPlain(bytes, start + 1);
    return byteAt(bytes, at) == '"' && at < MAX_BYTES ? at + 1 : skipRest(bytes, start, at);
  }

  /** Passes over a member's name, to which Jackson is stricter than to a value. */
  static int skipName(byte[] bytes, int start) {
    if (byteAt(bytes, start) != '"') {
      throw Syntax.malformed(bytes, start, "a name in double quotes");
    }
    int at = skipPlain(bytes, start + 1);
    return byteAt(bytes, at) == '"' && at - start < MAX_NAME_BYTES
        ? at + 1
        : checkName(bytes, start, skipRest(bytes, start, at));
  }

  static int read(byte[] bytes, int start, Row row, int column) {
    int at = skipPlain(bytes, start + 1);
    if (byteAt(bytes, at) == '"' && at < MAX_BYTES) {
      row.setObject(column, new Text(bytes, start + 1, at - start - 1));
      return at + 1;
    }
    int end = skipRest(bytes, start, at);
    row.setObject(column, text(bytes, start, end));
    return end;
  }

  /** The value of a string that was checked. It shares the bytes unless it has escapes. */
  static Text text(byte[] bytes, int start, int end) {
    for (int at = start + 1; at < end; at++) {
      if (bytes[at] == '\\') {
        return unescape(bytes, start + 1, end - 1);
      }
    }
    return new Text(bytes, start + 1, end - start - 2);
  }

  /** Escapes just what Jackson does, so that a key has the bytes that ksqlDB gives it. */
  static void write(Text text, ByteSink out) {
    byte[] bytes = text.array();
    int end = text.end();
    out.writeByte('"');
    int at = copyPlain(bytes, text.offset(), end, out);
    while (at < end) {
      at = copyPlain(bytes, writeSpecial(bytes, at, end, out), end, out);
    }
    out.writeByte('"');
  }

  private static int skipPlain(byte[] bytes, int from) {
    int at = from;
    int plain;
    while ((plain = Words.plainBytes(wordAt(bytes, at))) == Long.BYTES) {
      at += Long.BYTES;
    }
    return at + plain;
  }

  private static int skipRest(byte[] bytes, int start, int from) {
    int at = from;
    for (int next = byteAt(bytes, at); next != '"'; next = byteAt(bytes, at)) {
      if (next < 0) {
        at = skipCharacter(bytes, at);
      } else if (next == '\\') {
        at = skipEscape(bytes, at);
      } else if (next >= ' ') {
        at = skipPlain(bytes, at);
      } else {
        throw Syntax.malformed(bytes, at, "a closing quote");
      }
    }
    if (at - start - 1 > MAX_BYTES) {
      throw new FormatException("a JSON string is longer than " + MAX_BYTES + " bytes");
    }
    return at + 1;
  }

  private static int checkName(byte[] bytes, int start, int end) {
    boolean afterHigh = false;
    for (int at = start + 1; at < end; at = bytes[at] == '\\' ? skipEscape(bytes, at) : at + 1) {
      char unit = bytes[at] == '\\' && bytes[at + 1] == 'u' ? (char) escapedUnit(bytes, at) : ' ';
      if (Character.isLowSurrogate(unit) != afterHigh) {
        throw Syntax.malformed(bytes, at, "a whole surrogate pair");
      }
      afterHigh = Character.isHighSurrogate(unit);
    }
    if (text(bytes, start, end).length() > MAX_NAME_BYTES) {
      throw new FormatException("a JSON name is longer than " + MAX_NAME_BYTES + " bytes");
    }
    return end;
  }

  private static int skipCharacter(byte[] bytes, int at) {
    int length = Utf8.sequenceLength(bytes, at, bytes.length);
    if (length == 0) {
      throw Syntax.malformed(bytes, at, "UTF-8");
    }
    return at + length;
  }

  private static int skipEscape(byte[] bytes, int at) {
    int letter = byteAt(bytes, at + 1);
    if (ESCAPES.indexOf(letter) >= 0) {
      return at + 2;
    }
    if (letter != 'u' || escapedUnit(bytes, at) < 0) {
      throw Syntax.malformed(bytes, at, "a valid escape");
    }
    return at + UNICODE_ESCAPE;
  }

  /** The UTF-16 unit that the escape here spells in four hex digits, or -1. */
  private static int escapedUnit(byte[] bytes, int escape) {
    int unit = 0;
    for (int at = escape + 2; at < escape + UNICODE_ESCAPE; at++) {
      int digit = byteAt(bytes, at) & 0xFF;
      if (!HexFormat.isHexDigit(digit)) {
        return -1;
      }
      unit = unit << 4 | HexFormat.fromHexDigit(digit);
    }
    return unit;
  }

  private static Text unescape(byte[] bytes, int from, int to) {
    byte[] out = new byte[to - from];
    int size = 0;
    int at = from;
    while (at < to) {
      if (bytes[at] != '\\') {
        out[size++] = bytes[at++];
      } else if (bytes[at + 1] != 'u') {
        out[size++] = (byte) ESCAPED.charAt(ESCAPES.indexOf(bytes[at + 1]));
        at += 2;
      } else {
        // A run of escapes is encoded as one, since two of them may be one character.
        StringBuilder units = new StringBuilder();
        for (; bytes[at] == '\\' && bytes[at + 1] == 'u'; at += UNICODE_ESCAPE) {
          units.append((char) escapedUnit(bytes, at));
        }
        byte[] encoded = units.toString().getBytes(UTF_8);
        System.arraycopy(encoded, 0, out, size, encoded.length);
        size += encoded.length;
      }
    }
    return new Text(out, 0, size);
  }

  /** Copies whole words as it checks them, which beats a call to copy strings this short. */
  private static int copyPlain(byte[] bytes, int from, int end, ByteSink out) {
    byte[] target = out.reserve(end - from + Long.BYTES);
    int shift = out.size() - from;
    int at = from;
    int plain;
    do {
      long word = wordAt(bytes, at);
      Words.put(target, at + shift, word);
      plain = Words.plainBytes(word);
      at += plain;
    } while (plain == Long.BYTES && at < end);
    at = Math.min(at, end);
    out.size(at + shift);
    return at;
  }

  private static int writeSpecial(byte[] bytes, int at, int end, ByteSink out) {
    int next = bytes[at];
    if (next >= 0) {
      int escape = ESCAPED.indexOf(next);
      if (escape < 0) {
        writeUnit((char) next, out);
      } else {
        out.writeByte('\\');
        out.writeByte(ESCAPES.charAt(escape));
      }
      return at + 1;
    }
    int length = Utf8.sequenceLength(bytes, at, end);
    if (length == 0) {
      // A classic key may hold any bytes, which JSON cannot.
      out.write(REPLACEMENT);
      return at + 1;
    }
    if (length < 4) {
      out.write(bytes, at, length);
    } else {
      String pair = new String(bytes, at, length, UTF_8);
      writeUnit(pair.charAt(0), out);
      writeUnit(pair.charAt(1), out);
    }
    return at + length;
  }

  private static void writeUnit(char unit, ByteSink out) {
    out.write(("\\u" + HEX.toHexDigits(unit)).getBytes(US_ASCII));
  }
}
